"""Operands and their float64 result, made on the device. The host would take seconds over each.

Every element is picked from a pool of the host's random values, by a hash of its position. So the
host can work out any of them, and checks some rows and columns of the result.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.loader import launch
from tuner.device.runtime import Runtime
from tuner.errors import DeviceError
from tuner.gemm.bounds import DataKind
from tuner.gemm.buffers import GUARD_ELEMENTS
from tuner.gemm.datatypes import Array
from tuner.gemm.packing import PANEL
from tuner.gemm.problem import Layout, Problem, ceil_div
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import draw, expected_output, sparsity, thin_out, weights
from tuner.gemm.tolerance import Tolerance
from tuner.resources import render_kernel
from tuner.targets.device import DeviceInfo

_LEAST_ELEMENTS = 2**21
_GROUP, _TILE = 256, 64
_POOL_BITS = 16
_MIXERS = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9

# One launch stays short of a display driver's watchdog, even where doubles are slow.
_PRODUCTS_PER_LAUNCH = 2**34

# The host checks this many rows by as many columns, or fewer if they hold more terms than this.
_CHECKED_LINES, _CHECKED_TERMS = 8, 2**20


def can_generate(problem: Problem, device: DeviceInfo) -> bool:
    is_able = device.kind != "cpu" and device.has_double and device.max_work_group_size >= _GROUP
    return is_able and sum(problem.layout(x).span for x in "abd") >= _LEAST_ELEMENTS


class Generator:
    def __init__(self, runtime: Runtime, problem_type: ProblemType) -> None:
        self.runtime = runtime
        source = render_kernel(
            "reference", problem_type=problem_type, pool_bits=_POOL_BITS, mixers=_MIXERS
        )
        self._kernels = runtime.kernels(source)

    def data(self, problem: Problem, kind: DataKind, seed: int) -> "GeneratedData":
        rng = np.random.default_rng([seed, problem.m, problem.n, problem.k])
        types = {x: problem.type.operands[x].data_type for x in problem.inputs_read}
        shape = (2**_POOL_BITS,)
        pools = {x: of.encode(draw(rng, problem, kind, x, shape)) for x, of in types.items()}
        return GeneratedData(problem, kind, GUARD_ELEMENTS, self, pools)

    def launch(self, name: str, groups: int, *arguments: Any) -> None:
        launch(self.runtime.queue, self._kernels[name], groups, _GROUP, *arguments)


@dataclass(frozen=True)
class GeneratedData(Tolerance):
    """It writes only the matrices' own elements. The rest of each buffer must be blank."""

    generator: Generator
    pools: Mapping[str, Array]

    def write_input(self, operand: str, buffer: cl.Buffer) -> None:
        runtime, at = self.generator.runtime, self.problem.layout(operand)
        if operand in self.pools:
            pool, groups = runtime.upload(self.pools[operand]), 8 * runtime.info.compute_units
            period, step = sparsity(self.problem, self.kind, operand)
            sizes = map(np.int64, (at.rows, at.columns, at.distinct, period, step))
            self.generator.launch(f"fill_{operand}", groups, pool, *sizes, buffer, *self._place(at))

    def write_expected(self, inputs: Mapping[str, cl.Buffer], expected: cl.Buffer) -> None:
        p, of = self.problem, self.problem.type
        compute = of.precision.compute
        arguments: list[object] = [*map(np.int32, (p.m, p.n, p.effective_k))]
        arguments += map(compute.dtype.type, (p.alpha, p.beta))
        for x in of.operands:
            arguments += expected if x == "d" else inputs[x], *self._place(p.layout(x))
        arguments.append(np.int32(self.kind == "exact" and not of.is_smooth))
        tiles = ceil_div(p.m, _TILE) * ceil_div(p.n, _TILE) * p.batch
        units = self.generator.runtime.info.compute_units
        share = max(_PRODUCTS_PER_LAUNCH // _TILE**2 // max(p.effective_k, _TILE), 4 * units)
        for first in range(0, tiles, share):
            groups = min(share, tiles - first)
            self.generator.launch("reference", groups, *arguments, np.int64(first))
        self._check(expected)

    def _place(self, at: Layout) -> list[np.int64]:
        return [*map(np.int64, (self.guard + at.offset, at.ld, at.stride))]

    def _check(self, expected: cl.Buffer) -> None:
        """Some of the last batch, from corner to corner."""
        p, runtime = self.problem, self.generator.runtime
        count = min(max(_CHECKED_TERMS // max(p.effective_k, 1), 1), _CHECKED_LINES)
        rows, columns = (np.unique(np.linspace(n - 1, 0, count, dtype=int)) for n in (p.m, p.n))
        indices = {"m": rows, "n": columns, "k": np.arange(p.effective_k), "1": np.array([0])}

        def positions(x: str) -> Array:
            at, (down, across) = p.layout(x), map(indices.__getitem__, p.type.operands[x].axes)
            if p.type.operands[x].terms is not None:
                down, across = np.arange(at.rows), rows // PANEL
            start = self.guard + at.offset + (p.batch - 1) * at.stride
            found: Array = np.add.outer(down, start + across * at.ld)[None]
            return found

        inputs = {x: pool[_hash(positions(x))] for x, pool in self.pools.items()}
        for x, values in inputs.items():
            thin_out(values, p, self.kind, x, *map(indices.__getitem__, p.type.operands[x].axes))
        if p.type.packing and p.effective_k:
            inputs["a"] = weights(p, inputs)[..., PANEL * np.arange(rows.size) + rows % PANEL]
        want = expected_output(p, self.kind, {"c": positions("c")} | inputs)
        got = np.empty(want.size, want.dtype)
        for i, position in enumerate(positions("d").ravel().tolist()):
            cl.enqueue_copy(
                runtime.queue, got[i : i + 1], expected, src_offset=position * got.itemsize
            )
        if not self.errors(got, want.ravel()).max() <= self.bound:
            raise DeviceError(
                f"{runtime.info.name} and the host disagree on the float64 result of {p}, so no "
                "kernel can be checked on it. Check the driver."
            )


def _hash(positions: Array) -> Array:
    """As in kernels/reference.cl.j2."""
    mixed = positions.astype(np.uint64)
    for mixer in _MIXERS:
        mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(mixer)
    return mixed >> np.uint64(64 - _POOL_BITS)
