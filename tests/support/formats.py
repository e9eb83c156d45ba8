"""Products with mixed, scaled or packed inputs, from plain codes and scales, by NumPy alone."""

import numpy as np
import pyopencl as cl

import tuner
from tests.support.kernels import (
    ACTIVATIONS,
    SPACES,
    any_problem,
    launcher,
    positions,
    random_fusion,
    random_solution,
)
from tuner.families import FAMILIES
from tuner.gemm.datatypes import CODES, F16, F32, I8, MIXED_PRECISIONS, PACKED_PRECISIONS
from tuner.gemm.packing import BLOCKS, Packing
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType


def random_type(rng, precision=None, is_packed=None):
    if is_packed is None:
        is_packed = precision not in MIXED_PRECISIONS if precision else rng.random() < 0.5
    precision = precision or rng.choice(PACKED_PRECISIONS if is_packed else MIXED_PRECISIONS)
    bias = rng.choice(["", "row", "column"])
    fused = {"bias": bias, "activation": rng.choice(["", "", "relu"])}
    fused["wide_bias"] = bool(bias) and precision.narrow_output and rng.random() < 0.5
    if not is_packed:
        transposes, scaling = rng.choices([False, True], k=2), rng.choice(["scalar", "vector"])
        return ProblemType(precision, *transposes, True, scaling=scaling, **fused)
    packing = Packing()
    if precision.a in CODES and (precision.a != I8 or rng.random() < 0.8):
        packing = Packing(rng.choice([F16, F32]), rng.choice([0, 16, *BLOCKS]), rng.random() < 0.5)
    return ProblemType(precision, True, False, True, packing=packing, **fused)


def solution_for(rng, family, of, device, **overrides):
    assert not FAMILIES[family].supports(of, device).reason
    for _ in range(2000):
        values = {name: rng.choice(v) for name, v in (SPACES[family] | overrides).items()}
        if not (solution := FAMILIES[family].solution(of, values, device)).rejection(device):
            return solution
    raise AssertionError(f"{family} has no solution for {of}")


def any_solution(rng, family, device, precision=None):
    """Of any type that the family reads as it is, with packed weights where it must have them."""
    precision = precision or rng.choice(FAMILIES[family].precisions)
    if family == "packed":
        return solution_for(rng, family, random_type(rng, is_packed=True), device)
    if precision.a.bits < precision.b.bits:
        return solution_for(rng, family, random_type(rng, precision, True), device)
    return random_solution(rng, family, device, None, precision, random_fusion(rng, precision))


def problem_for(rng, solution, tiles=2):
    of = solution.problem_type
    while True:
        problem = any_problem(rng, solution, tiles)
        if of.packing and of.packing.block:  # as `pack_weights` requires
            k = of.packing.block * rng.randint(2, 1200 // of.packing.block)
            ldb = k + rng.choice([0, 8, 3])
            given = problem.to_record() | {"k": k, "ldb": ldb, "stride_b": ldb * problem.n}
            problem = Problem.from_record(given)
        if solution.can_implement(problem):
            return problem


def _weights(rng, problem):
    """As plain numbers, and their buffers. A weight's every bit fits bfloat16."""
    code, packing, (m, k) = problem.type.precision.a, problem.type.packing, (problem.m, problem.k)
    if not packing.scale:
        plain = rng.integers(-8, 9, (m, k)).astype(code.dtype)
        return plain.astype(float), tuner.pack_weights(plain).panels
    codes = rng.integers(code.whole_numbers.start, code.whole_numbers.stop, (m, k))
    shape, block = (m, k // packing.block if packing.block else 1), packing.block or k
    scales = rng.choice([-1, 0.5, 2], shape)
    middle = code.whole_numbers[len(code.whole_numbers) // 2]
    offsets = scales * (rng.integers(-2, 3, shape) - middle) * packing.has_offsets
    given = (x.astype(packing.scale.dtype) for x in (scales, offsets)[: 1 + packing.has_offsets])
    packed = tuner.pack_weights(codes.astype(code.dtype), *given, bits=code.bits)
    assert packed.format == (code, packing)
    return codes * scales.repeat(block, 1) + offsets.repeat(block, 1), packed.panels


def assert_exact(runtime, program, solution, problem):
    """On small numbers, whose sums have no rounding. What must not be read is NaN."""
    rng, of = np.random.default_rng(problem.m), problem.type
    flats, values = {}, {}
    for x in "abcd"[bool(of.packing) :]:
        at, stored = positions(problem, x), of.precision.of(x)
        whole = rng.choice([-2.0, -1.0, 1.0, 2.0], at.max(initial=0) + 1)
        flats[x] = np.full(whole.size, 99 if stored.is_integer else np.nan, stored.dtype)
        values[x] = whole[at]
        if x != "d" and problem.uses(x):
            flats[x][at] = values[x]
    if of.packing:
        values["a"], panels = _weights(rng, problem)
        flats |= {x: np.resize(each, each.size or 1) for x, each in panels.items()}
    for x in {"bias", "scale_a", "scale_b"} & of.operands.keys():
        shape = of.operands[x].shape(problem.m, problem.n, 0)
        values[x] = rng.choice([-1, 0.5, 2, 3], shape) + 2.0**-9 * (x == "bias" and of.wide_bias)
        flats[x] = values[x].ravel().astype(of.operands[x].data_type.dtype)
    flats["d"][:] = 5
    product = values["a"] @ values["b"] * values.get("scale_a", 1) * values.get("scale_b", 1)
    exact = problem.alpha * product + problem.beta * values["c"] + values.get("bias", 0)
    buffers = {x: runtime.upload(flat) for x, flat in flats.items()}
    launcher(runtime, program, solution.call(problem))(buffers)
    cl.enqueue_copy(runtime.queue, flats["d"].view("u1"), buffers["d"])
    at, where = positions(problem, "d"), f"{solution.name} at {problem}"
    assert (np.delete(flats["d"], at.ravel()) == 5).all(), f"{where} wrote between D's columns"
    with np.errstate(over="ignore"):
        summed = ACTIVATIONS[of.activation](exact).astype(of.precision.compute.dtype)
        rounded = summed.astype(of.precision.output.dtype)
    np.testing.assert_array_equal(flats["d"][at].astype(float), rounded.astype(float), where)
