"""A solution's launches for one product, to be run on any tensors of its shapes and strides."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch

from tuner.device.program import COUNTERS, WORKSPACE
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.library.arrangement import Arrangement
from tuner.targets.driver import DriverError
from tuner.torch import devices
from tuner.torch.products import Product

# A program whose shapes never repeat would otherwise keep a plan for each.
PLANS_KEPT = 4096

# A kernel counts on the start of a buffer to suit its widest vectors.
ALIGNMENT_BYTES = 64

_address = torch.Tensor.data_ptr


class Plan:
    def __init__(
        self,
        device: devices.Device,
        product: Product,
        way: Arrangement,
        solution: Solution,
        selection: str = "exact",
    ) -> None:
        """The way needs no copies. Raises `DriverError` if the solution cannot run it here."""
        self.problem, self.solution, self.selection = way.problem, solution.name, selection
        self.calls = 0
        problem = replace(way.problem, type=solution.problem_type)
        if not (verdict := solution.can_implement(problem)):
            raise DriverError(verdict.reason)
        call, operands = solution.call(problem), problem.type.operands
        order = (*product.inputs, "out", WORKSPACE, COUNTERS)
        arrays = {"c": "out", WORKSPACE: WORKSPACE, COUNTERS: COUNTERS}
        arrays |= {x: at.array for x, at in way.placements.items() if x in operands}
        places = {x: order.index(array) for x, array in arrays.items()}
        self._enqueue = device.launcher.bind(
            device.module(solution, problem), call.launches, places
        )
        spans = {
            arrays[x]: problem.layout(x).span * operands[x].data_type.size_bytes
            for x in problem.used
        }
        *self._input_bytes, self._out_bytes = (spans.get(x, 0) for x in (*product.inputs, "out"))
        # PyTorch parses loose sizes faster than a tuple, which only a scalar needs.
        self._sizes, self._index = product.shape or ((),), device.torch.index
        self._workspace = device.workspace
        self._workspace_bytes, self._counter_count = int(call.workspace_bytes), int(call.counters)
        self._stream, self._counters = devices.backend.stream, device.launcher.counters

    def run(self, inputs: Sequence[Any], out: Any = None) -> Any:
        """None, and nothing is done, if a tensor is not aligned or if out may overlap an input.

        The first input has the result's type.
        """
        addresses = list(map(_address, inputs))
        if out is None:
            out = inputs[0].new_empty(*self._sizes)
        elif self._overlaps(addresses, out.data_ptr()):
            return None
        addresses.append(out.data_ptr())
        if math.gcd(*addresses) % ALIGNMENT_BYTES:
            return None
        stream, workspace, counters = self._stream(self._index), 0, 0
        if self._workspace_bytes:
            scratch = self._workspace(stream, self._workspace_bytes)
            workspace = scratch.data_ptr()
        try:
            if self._counter_count:
                counters = self._counters(stream, self._counter_count)
            addresses += workspace, counters
            self._enqueue(stream, addresses)
        except DriverError as error:
            raise DeviceError(f"{self.solution} could not run {self.problem}: {error}.") from None
        self.calls += 1
        return out

    def _overlaps(self, addresses: Sequence[int], out: int) -> bool:
        inputs = zip(addresses, self._input_bytes, strict=True)
        return any(at < out + self._out_bytes and out < at + size for at, size in inputs)
