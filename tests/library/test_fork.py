import json
import subprocess
import sys


def test_a_fork_works_before_opencl_is_used_and_names_spawn_after(repository, tmp_path):
    command = [sys.executable, "-m", "tests.support.forking", tmp_path]
    printed = subprocess.check_output(command, cwd=repository, text=True, timeout=300)
    outcomes = dict(map(json.loads, printed.splitlines()))
    assert (outcomes.pop("before_any_use"), outcomes.pop("parent")) == (4, 4)
    assert [name for name, message in outcomes.items() if "spawn" in message] == [
        *("after_pyopencl_alone", "shipped", "loaded", "repeated"),
        *("into", "select", "build", "anew"),
    ]
