"""Operands and number formats are data."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pytest

from tests.support.devices import CPU, HOPPER
from tests.support.kernels import CPU_FAMILIES
from tuner.device.checker import Checker
from tuner.device.generator import Generator
from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.program import Call, Launch, Program
from tuner.families import FAMILIES
from tuner.families.launches import gemm_arguments
from tuner.gemm.buffers import sentinel
from tuner.gemm.datatypes import BF16, F16, F32, HHS, HSS, I8, DataType
from tuner.gemm.operand import Operand
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset
from tuner.resources import UnsupportedError, _templates

UNKNOWN = DataType("q", "quarter", "uchar", "uint8", 8, 4)


@pytest.mark.parametrize("target", [CPU, HOPPER], ids=lambda each: each.macros)
@pytest.mark.parametrize("roles", [("a", "b"), ("output",)])
@pytest.mark.parametrize("family", CPU_FAMILIES)
def test_a_format_that_the_templates_do_not_know_is_an_error(family, roles, target):
    precision = replace(HHS, **dict.fromkeys(roles, UNKNOWN))
    values = {"TensorCores": 0}
    with pytest.raises(UnsupportedError, match="quarter"):
        FAMILIES[family].solution(ProblemType(precision), values, target).program()


def test_a_kernel_that_takes_one_format_refuses_two():
    with pytest.raises(ValueError, match="A is half but B is bfloat16"):
        FAMILIES["tiled"].solution(ProblemType(replace(HHS, b=BF16)), {}, CPU).program()


def test_sizes_count_bits():
    nibble = replace(I8, name="int4", bits=4)
    assert [nibble.bytes_for(count) for count in (0, 1, 2, 3)] == [0, 1, 1, 2]
    with pytest.raises(ValueError, match="whole number of bytes"):
        _ = nibble.size_bytes


def test_a_sentinel_is_a_value_of_its_format():
    assert sentinel(F16) == sentinel(BF16) == -0.71875
    import ml_dtypes  # noqa: F401  (it names the type for NumPy)

    assert sentinel(replace(UNKNOWN, numpy_name="float8_e4m3fn")) == -0.75


@dataclass(frozen=True)
class WithAnother(ProblemType):
    """A half A, a single B, and one more operand, as nothing in the product has them."""

    @cached_property
    def operands(self):
        extra = Operand("extra", BF16, "1n", is_strided=False)
        return ProblemType.operands.func(self) | {"extra": extra}


KERNEL = """
{% from "common.cl.j2" import types %}{% from "epilogue.cl.j2" import epilogue %}
{{ types(of.precision, [], has_input=false) }}
{{ epilogue(of) }}
kernel void gemm(GEMM_ARGUMENTS) {
  const int m = get_global_id(0), n = get_global_id(1);
  float sum = as_float((uint)extra[n] << 16) * 0;  // NaN unless that element is there
  for (int k = 0; k < K; k++) sum += vload_half(k * lda + m, (global half *)A) * B[n * ldb + k];
  D[n * ldd + m] = sum;
  {{ fault }}
}
"""


@pytest.mark.parametrize("is_generated", [False, True])
def test_buffers_checks_and_launches_follow_the_list_of_operands(cpu, is_generated):
    of = WithAnother(replace(HSS, b=F32))
    problem = Problem.of(of, 9, 7, 5)
    assert problem.bytes_moved == 2 * 9 * 5 + 4 * 5 * 7 + 4 * 9 * 7 + 2 * 7
    make = Generator(cpu, of).data if is_generated else make_dataset
    buffers = ProblemBuffers(Checker(cpu, of.precision), make(problem, "exact", 0))
    call = Call((Launch("gemm", (9, 7), (1, 1), gemm_arguments(problem)),))

    def fault(planted):
        source = _templates().from_string(KERNEL).render(of=of, fault=planted)
        return buffers.check(buffers.bind(cpu.compile(Program(source)), call))[0].fault

    assert fault("") is None
    assert fault("((global ushort *)extra)[-1] = 0;") == "wrote to the buffer of EXTRA"


def test_encoding_rounds_and_decoding_is_exact():
    stored = BF16.encode([1 + 2**-8, 1 + 3 * 2**-8, 1e39])
    np.testing.assert_array_equal(BF16.decode(stored), [1, 1 + 2**-6, np.inf])
