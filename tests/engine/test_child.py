import os
import signal
import subprocess
import sys
import time

import pytest

from tuner.engine.child import Child, ChildCrashed, ChildTimedOut


def test_a_child_keeps_its_state_until_it_is_lost():
    child = Child(list)
    child.call(None, list.append, 3)
    with pytest.raises(ValueError, match="not in list"):
        child.call(None, list.index, 4)
    assert child.call(None, len) == 1
    child.stop()
    assert child.call(None, len) == 0
    child.stop()


def test_a_hang_and_a_crash_are_told_apart():
    child = Child(int, 77)
    with pytest.raises(ChildTimedOut):
        child.call(0.2, time.sleep)
    with pytest.raises(ChildCrashed, match="status 77"):
        child.call(None, os._exit)
    assert not child.is_running


def test_time_spent_suspended_is_not_blamed_on_the_child():
    script = """if True:
        import time
        from tuner.engine.child import Child
        child = Child(float, 0.5)
        print(child.call(None, str), flush=True)
        child.call(2, time.sleep)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        time.sleep(0.2)
        parent.send_signal(signal.SIGSTOP)
        time.sleep(3)
        parent.send_signal(signal.SIGCONT)
    assert parent.returncode == 0


def test_a_busy_child_dies_with_its_parent(tmp_path):
    """The child holds a pipe open, so the pipe ends when the child does."""
    os.mkfifo(pipe := tmp_path / "pipe")
    work = f"import time; held = open({str(pipe)!r}, 'w'); time.sleep(60)"
    script = f"from tuner.engine.child import Child; Child(str, {work!r}).call(None, exec)"
    with subprocess.Popen([sys.executable, "-c", script]) as parent, pipe.open() as held:
        parent.kill()
        start = time.monotonic()
        held.read()
    assert time.monotonic() - start < 30
