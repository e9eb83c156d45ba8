"""Random solutions and problems, and a check of a kernel that shares no code with the tuner's."""

import random
from contextlib import closing

import numpy as np
import pyopencl as cl

from tuner.device.binding import BoundCall
from tuner.device.cache_folders import run_environment
from tuner.device.discovery import select_device
from tuner.device.program import WORKSPACE
from tuner.device.runtime import Runtime
from tuner.engine.builds import BuildPool
from tuner.families import FAMILIES
from tuner.gemm.datatypes import DOUBLE, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.phases import Phases

SPLITS = {"GlobalSplitU": [1, 1, 2, 3], "TailSplit": [0, 0, 1, 2], "ComputeUnits": [-1, 2, 3]}
SPACES = {
    "tiled": {
        "WorkGroup": [(8, 8, 1), (4, 8, 2), (16, 4, 1), (6, 4, 1), (4, 4, 4), (8, 4, 1)],
        "ThreadTile": [(4, 4), (2, 4), (8, 4), (3, 5), (2, 2), (1, 1)],
        "WarpShape": [(-1, -1), (2, 2), (4, 2)],
        "DepthU": [4, 8, 12, 16],
        "InnerUnroll": [-1, 1, 2],
        "InnerOrder": [0, 1],
        "VectorWidth": [-1, -1, 1, 2],
        "GlobalReadVectorWidth": [1, 2, 4],
        "PrefetchGlobalRead": [0, 1, 2, 3],
        "PrefetchLocalRead": [0, 1, 3],
        "LdsPadA": [-1, 0, 1, 4],
        "LdsPadB": [-1, 0, 2, 4],
        "WorkGroupMapping": [1, 2, -3, 8],
        **SPLITS,
        "FuseReduction": [-1, 0],
        "AsyncCopy": [0, 1, 2],
    },
    "skinny": {
        "WorkGroup": [
            (8, 4, 1),
            (16, 4, 2),
            (8, 8, 2),
            (32, 1, 2),
            (1, 16, 2),
            (4, 2, 8),
            (5, 3, 3),
        ],
        "ThreadTile": [(4, 4), (2, 2), (8, 2), (2, 6), (4, 1), (1, 4), (3, 5), (1, 1)],
        "DepthU": [-1, 8, 12, 32, 64],
        "Stages": [-1, 0, 0, 2, 3],
        "TensorCores": [-1, -1, 0],
        "SmallAcrossK": [0, 1],
        "AsyncCopy": [-1, -1, 0],
        **SPLITS,
        "FuseReduction": [-1, 0],
    },
    "mma": {
        "MacroTile": [
            (64, 64),
            (128, 64),
            (64, 128),
            (128, 128),
            (192, 64),
            (256, 128),
            (32, 32),
            (64, 96),
        ],
        "Warps": [(2, 2), (1, 2), (2, 4), (4, 2), (2, 1)],
        "Stages": [2, 3, 4],
        "WorkGroupMapping": [1, 2, -3],
        **SPLITS,
        "PromoteEvery": [1, 3],
        "PrefetchLocalRead": [0, 1],
        "WideDoubles": [0, 1],
    },
    "wgmma": {
        "MacroTile": [
            *[(64, 64), (128, 64), (64, 128), (128, 128), (192, 192), (256, 128), (128, 256)],
            *[(16, 64), (48, 128), (96, 64), (112, 128), (136, 64)],
            *[(64, 16), (128, 40), (64, 72), (192, 112), (128, 152), (256, 96)],
        ],
        "FlexibleN": [-1, 1],
        "NarrowCorrections": [0, 0, 1],
        "Consumers": [1, 2, 2, 3],
        "PingPong": [0, 1],
        "Stages": [2, 3, -1],
        "StoreBuffers": [0, 1, 2, 3],
        "PersistentGroups": [-1, 1, 3],
        "WorkGroupMapping": [1, 2, -3],
        "GlobalSplitU": SPLITS["GlobalSplitU"],
        "TailSplit": SPLITS["TailSplit"],
        "PromoteEvery": [1, 3],
    },
    "coopmat": {
        "MacroTile": [
            (16, 16),
            (32, 16),
            (16, 48),
            (32, 32),
            (64, 32),
            (48, 64),
            (96, 32),
            (64, 64),
        ],
        "WaveGroup": [(1, 1), (2, 1), (1, 2), (2, 2)],
        "InstructionSide": [-1, 32],
        "DepthU": [8, 16, 32, 48, 64, 96],
        "LocalBuffers": [1, 2],
        "AlignedReads": [0, 1],
        "WorkGroupMapping": [1, 2, -3],
        **SPLITS,
    },
    "batched": {
        "NumThreads": [16, 24, 32, 64],
        "ThreadTile": [(1, 1), (2, 2), (3, 3), (4, 4), (4, 2), (1, 4)],
        "VectorWidth": [1, 1, 2, 4],
        "LocalKiB": [8, 16],
    },
    "packed": {
        "WorkGroup": [(1, 1, 1), (8, 1, 4), (3, 2, 1), (8, 4, 1), (8, 4, 3), (16, 4, 2), (8, 8, 2)],
        "ThreadTile": [(4, 1), (4, 2), (8, 2), (4, 4), (8, 6), (16, 3), (1, 2), (32, 1)],
        "VectorWidth": [-1, -1, 1, 4],
        "TensorCores": [-1, -1, -1, 0],
        "RunsAhead": [(1, 1), (2, 1), (2, 2), (3, 3), (4, 2)],
        "WorkGroupMapping": [1, 2, -3],
        **SPLITS,
        "FuseReduction": [-1, 0],
    },
    "blocked": {
        "RegisterTile": [(-1, -1), (8, 4), (4, 3), (3, 2), (1, 1)],
        "CacheTile": [(8, 8), (32, 20), (64, 64)],
        "CacheDepth": [1, 7, 16, 64],
        "SimdWidth": [-1, 1, 2],
    },
    "unpacked": {
        "VectorAxis": [-1, 0, 1, 2],
        "RegisterTile": [(-1, -1), (8, 4), (4, 2), (2, 4), (3, 1), (1, 8)],
        "CacheTile": [(8, 8), (32, 20), (1, 40), (40, 3)],
        "CacheDepth": [1, 7, 16, 64],
        "SimdWidth": [-1, -1, 1, 2, 4],
        "PackA": [-1, 0, 1],
        "PackB": [-1, 0, 1],
        "PrefetchLines": [0, 2],
        "SplitK": [0, 1],
        "UnitsPerCore": [1, 6, 40],
    },
}
CPU_FAMILIES = [name for name in SPACES if "cpu" in FAMILIES[name].runs_on and name != "packed"]


def random_solution(
    rng, family, device, transposes=None, precision=None, fused=("", ""), **overrides
):
    a, b = transposes or rng.choices("NT", k=2)
    precision = precision or rng.choice([SINGLE, SINGLE, DOUBLE if device.has_double else SINGLE])
    problem_type = ProblemType(
        precision, a in "TC", b in "TC", True, True, a in "RC", b in "RC", *fused
    )
    while True:
        values = {name: rng.choice(v) for name, v in (SPACES[family] | overrides).items()}
        solution = FAMILIES[family].solution(problem_type, values, device)
        if not solution.rejection(device):
            return solution


def random_fusion(rng, precision):
    """A bias and an activation. Most have neither."""
    activations = ["", "relu", *["gelu", "silu"] * (not precision.compute.is_integer)]
    fused = (
        rng.choice(["", "row", "column"]),
        rng.choice([""] if precision.is_complex else activations),
    )
    return fused if rng.random() < 0.4 else ("", "")


def random_problem(rng, solution, tiles=3):
    """One that the solution accepts."""
    while not solution.can_implement(problem := any_problem(rng, solution, tiles)):
        pass
    return problem


def any_problem(rng, solution, tiles):
    """Half are aligned to 16 bytes, so that vector paths run."""
    precision = solution.problem_type.precision
    unit = rng.choice([1, max(128 // min(precision.b.bits, max(precision.a.bits, 8)), 4)])
    tile_m, tile_n, depth = solution.macro_tile
    m, n = (unit * rng.randint(1, tiles * side // unit + 1) for side in (tile_m, tile_n))
    k = rng.randint(
        0, rng.choice([8, 8, 8, 8 * tiles**2]) * min(depth, 64)
    )  # a tail is split only if deep
    k -= k % unit * (k % 3 > 0)
    given = {
        "alpha": rng.choice([1.0, -2.0, 3.0 if precision.compute.is_integer else 0.5, 1.0, 0.0]),
        "beta": rng.choice([0.0, 0.0, 1.0, -3.0]),
    }
    if precision.is_complex:
        given = {name: value * rng.choice([1, 1j, 1 - 2j]) for name, value in given.items()}
    is_tiny = solution.family.name == "batched"
    k += 2048 * getattr(solution.design, "narrow_corrections", 0)
    for x in rng.sample("abcd", rng.choice([0, 1, 4])) if is_tiny else "abcd":
        rows, columns = solution.problem_type.operands[x].shape(m, n, k)
        ld = given[f"ld{x}"] = (-(-rows // unit) + rng.choice([0, 0, 3])) * unit
        shared = x != "d" and rng.random() < 0.2
        given[f"stride_{x}"] = 0 if shared else ld * columns + unit * rng.choice([0, 5])
        given[f"offset_{x}"] = unit * rng.choice([0, 0, 1, 3])
    batch = rng.randint(1, 20 * tiles) if is_tiny else rng.choice([1, 1, 2])
    return Problem.of(solution.problem_type, m, n, k, batch, **given)


def positions(problem, x):
    """The place in its buffer of each (batch, row, column) of op(A), op(B), C or D."""
    rows, columns = {"a": "mk", "b": "kn"}.get(x, "mn")
    batch, row, column = np.indices(
        (problem.batch, *(getattr(problem, s) for s in (rows, columns))), sparse=True
    )
    if getattr(problem.type, f"transpose_{x}", False):
        row, column = column, row
    offset, stride, ld = (getattr(problem, name + x) for name in ("offset_", "stride_", "ld"))
    return offset + batch * stride + column * ld + row


def launcher(runtime, program, call):
    def run(buffers):
        before = np.empty(buffers["d"].size, "u1")
        cl.enqueue_copy(runtime.queue, before, buffers["d"])
        junk = np.full(call.workspace_bytes or 1, 0xFF, np.uint8)
        workspace = cl.Buffer(runtime.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=junk)
        bound = BoundCall(runtime, program, call, buffers | {WORKSPACE: workspace})
        if call.counters:  # a call must leave them ready for the next
            bound.enqueue()
            cl.enqueue_copy(runtime.queue, buffers["d"], before)
        bound.enqueue()
        runtime.queue.finish()

    return run


def multiply(runtime, program, solution, problem, *operands):
    return product(runtime, problem, launcher(runtime, program, solution.call(problem)), *operands)


def product(runtime, problem, run, a, b, c, bias=0):
    """D from logical operands, in buffers that have no element to spare."""
    precision = problem.type.precision
    unused = {x: 99 if precision.of(x).is_integer else np.nan for x in "abcd"}
    at = {x: positions(problem, x) for x in "abcd"}
    flats = {x: np.full(at[x].max(initial=0) + 1, unused[x], precision.of(x).dtype) for x in at}
    for x, values in zip("abc", (a, b, c), strict=True):
        flats[x][at[x]] = unused[x] if values is np.nan else values
    flats["d"][:] = 5
    flats["d"][at["d"]] = unused["d"]
    flats["bias"] = np.ravel(bias).astype(precision.output.dtype)
    buffers = {
        x: cl.Buffer(runtime.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=flat.view("u1"))
        for x, flat in flats.items()
    }
    run(buffers)
    cl.enqueue_copy(runtime.queue, flats["d"].view("u1"), buffers["d"])
    assert (np.delete(flats["d"], at["d"].ravel()) == 5).all(), "wrote between D's columns"
    return flats["d"][at["d"]].astype(complex if precision.is_complex else float)


def logistic(x):
    """(1 + tanh(x / 2)) / 2, in a form that does not cancel."""
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


ACTIVATIONS = {
    "": lambda x: x,
    "relu": lambda x: np.where(x > 0, x, 0),
    "gelu": lambda x: x * logistic((8 / np.pi) ** 0.5 * (x + 0.044715 * x**3)),
    "silu": lambda x: x * logistic(x),
}


def assert_exact(runtime, program, solution, problem, seed=0):
    assert solution.can_implement(problem)
    run = launcher(runtime, program, solution.call(problem))
    assert_product(runtime, problem, run, solution.name, seed)


def assert_product(runtime, problem, run, name, seed=0):
    """On whole numbers, where only a smooth activation and storing in D may round.

    What must not be read is NaN.
    """
    rng, of = np.random.default_rng(seed), problem.type

    def whole(size):
        parts = np.array([-2.0, -1.0, 1.0, 2.0])[
            rng.integers(4, size=size * (1 + of.precision.is_complex), dtype="u1")
        ]
        return parts.view(complex) if of.precision.is_complex else parts

    a, b, c = (whole(at.max(initial=0) + 1)[at] for at in (positions(problem, x) for x in "abc"))
    bias = {"": 0, "row": whole(problem.m)[:, None], "column": whole(problem.n)}[of.bias]
    sums = (a.conj() if of.conjugate_a else a) @ (b.conj() if of.conjugate_b else b)
    expected = ACTIVATIONS[of.activation](problem.alpha * sums + problem.beta * c + bias)
    if not problem.alpha:
        a, b = np.nan, np.nan
    c = c if problem.beta else np.nan
    got = product(runtime, problem, run, a, b, c, bias)
    where = f"{name} at {problem}"
    if of.is_smooth:
        u = max(of.precision.output.unit_roundoff, 8 * of.precision.compute.unit_roundoff)
        np.testing.assert_allclose(got, expected, 1.01 * u, u, equal_nan=False, err_msg=where)
    else:
        rounded = expected.astype(of.precision.output.dtype).astype(got.dtype)
        np.testing.assert_array_equal(got, rounded, where)


def assert_all_exact(runtime, solutions, rng, problems):
    """Each on that many random problems. They are built side by side, as in a run."""
    with (
        run_environment() as environment,
        closing(BuildPool(runtime.info, environment, 120, Phases())) as pool,
    ):
        pool.start(solutions)
        for solution in solutions:
            build = pool.get(solution)
            assert build.binary, build.log
            program = runtime.load(build.binary)
            for _ in range(problems):
                assert_exact(runtime, program, solution, random_problem(rng, solution, tiles=2))


def check_each_cpu_family():
    cpu, rng = Runtime(select_device("cpu")), random.Random(0)
    solutions = [random_solution(rng, name, cpu.info) for name in CPU_FAMILIES]
    assert_all_exact(cpu, solutions, rng, problems=2)
