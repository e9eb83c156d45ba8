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
