import os
import subprocess
import sys

import pytest

from tuner.device.program import Program
from tuner.targets.pocl.llvm_target import better_target

AVX2 = {"avx2", "fma", "bmi2"}
AVX512 = AVX2 | {"avx512f", "avx512cd", "avx512bw", "avx512dq", "avx512vl"}


@pytest.mark.parametrize(
    ("given", "flags", "target"),
    [
        ("generic", AVX512, b"skylake-avx512"),
        ("generic", AVX2, b"haswell"),
        ("generic", set(), b"x86-64"),
        ("znver3", AVX512, b"skylake-avx512"),
        ("znver3", AVX2, None),
        ("icelake-server", AVX512, None),
    ],
)
def test_only_a_target_that_does_not_match_the_cpu_is_replaced(given, flags, target):
    assert better_target(given, flags) == target


def test_the_widest_vectors_survive_the_drivers_cache(cpu):
    program = Program("kernel void twice(global float *x) { vstore16(2 * vload16(0, x), 0, x); }")
    assert [cpu.compile(program).kernel_names for _ in range(2)] == ["twice"] * 2


PINNED = """
import os
from tuner.device.discovery import select_device
select_device("cpu")
masks = [os.sched_getaffinity(int(thread)) for thread in os.listdir("/proc/self/task")]
print(len({min(m) for m in masks if m != os.sched_getaffinity(0)}), os.environ.get("POCL_AFFINITY"))
"""


@pytest.mark.skipif(
    not 1 < len(os.sched_getaffinity(0)) == os.cpu_count(), reason="needs all of several cores"
)
@pytest.mark.parametrize("given", [{}, {"POCL_AFFINITY": "0"}, {"POCL_MAX_PTHREAD_COUNT": "1"}])
def test_each_thread_gets_a_core_unless_the_user_has_chosen_and_no_child_inherits_that(given):
    printed = subprocess.check_output([sys.executable, "-c", PINNED], env=os.environ | given)
    assert printed.decode() == f"{0 if given else os.cpu_count()} {given.get('POCL_AFFINITY')}\n"
