"""Sending a program's own products to the winners that beat PyTorch's."""

import os
import sys
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Self

from tuner.errors import InputError
from tuner.gemm.datatypes import TF32X3, XSS, Precision
from tuner.library import trust
from tuner.library.file import DeviceLibrary, Entry, library_path
from tuner.library.request import named_precisions
from tuner.library.runs import read_results
from tuner.library.selection import Selector, suited
from tuner.torch import devices, verdicts
from tuner.torch.choosing import Chooser
from tuner.torch.interception import interception
from tuner.torch.measuring import Measurement, Unmeasured, measure
from tuner.torch.routes import Routes
from tuner.wording import counted


class Acceleration:
    """`accelerate` makes one. It acts within `with`, and prints as a table of what it takes."""

    def __init__(
        self,
        source: Path,
        sections: list[DeviceLibrary],
        device: devices.Device,
        precisions: tuple[Precision, ...],
        is_gpu_bound: bool,
    ) -> None:
        self._source, self._device = source, device
        self.chooser = Chooser(sections)
        selector = Selector(suited(sections, device.info), device.info)
        self._change, self._entries = selector.change(sections), selector.entries
        self._measured: dict[Entry, Measurement] = {}
        self._reasons: dict[Entry, str] = {}
        for entry in self._entries:
            of = entry.problem.type
            try:
                if of.packing:
                    raise Unmeasured("used wherever such packed weights are multiplied")
                if of.precision in (TF32X3, XSS) and of.precision not in precisions:
                    raise Unmeasured(f"it is used only with precision={of.precision.label!r}")
                self._measured[entry] = measure(device, entry)
            except Unmeasured as reason:
                self._reasons[entry] = str(reason)
        self._eager = verdicts.eagerly(self._measured, is_gpu_bound)
        self._captured = verdicts.in_a_graph(self._measured)
        self._routes = [Routes(device.info, each) for each in (self._eager, self._captured)]
        self._blocks: list[AbstractContextManager[None]] = []

    @property
    def calls(self) -> dict[str, int]:
        """How many of each problem it has taken from PyTorch. A graph's count once, as captured."""
        calls = {x: sum(each.calls(x) for each in self._routes) for x in self._measured}
        return {str(entry.problem): count for entry, count in calls.items() if count}

    def routes(self) -> Routes:
        """For now."""
        return self._routes[devices.backend.is_capturing()]

    def __enter__(self) -> Self:
        block = interception.within(interception.accelerations, self)
        block.__enter__()
        self._blocks.append(block)
        return self

    def __exit__(self, *_: object) -> None:
        self._blocks.pop().__exit__(None, None, None)

    def __str__(self) -> str:
        winners, calls = counted(len(self._entries), "winner"), self.calls
        packed = sum(bool(entry.problem.type.packing) for entry in self._entries)
        more = f", and {packed} for packed weights" * bool(packed)
        lines = [
            f"{self._source} on {self._device.info.name}: of {winners}, {len(self._eager)} taken "
            f"in eager mode and {len(self._captured)} in a graph{more}."
        ]
        lines += [f"  These were {self._change}."] if self._change else []
        for entry in self._entries:
            taken = calls.get(str(entry.problem))
            outcome = self._reasons.get(entry) or self._outcome(entry)
            so_far = f" {counted(taken, 'call')} so far." if taken else ""
            lines.append(f"  {entry.problem}: {outcome}.{so_far}")
        return "\n".join(lines)

    def _outcome(self, entry: Entry) -> str:
        modes = ["in eager mode"] * (entry in self._eager)
        modes += ["in a graph"] * (entry in self._captured)
        ours, theirs, _ = self._measured[entry]
        return (
            f"{'taken ' + ' and '.join(modes) if modes else 'left alone'}. Device "
            f"{ours.device_us:.1f} us against PyTorch's {theirs.device_us:.1f}, host "
            f"{ours.host_us:.1f} against {theirs.host_us:.1f}"
        )


_made: dict[tuple[object, ...], Acceleration] = {}


def accelerate(
    results: str | os.PathLike[str],
    *,
    precision: str | None = None,
    gpu_bound: bool = False,
    custom_kernels: bool | None = None,
    quiet: bool = False,
) -> Acceleration:
    """Within `with`, a product goes to its winner in `results` if that beats PyTorch's own.

    The first call times every winner beside PyTorch on the current device and, unless `quiet`,
    prints the outcome to standard error. Later calls cost next to nothing. Winners that round or
    split single precision are used only if `precision` names them: "tf32" or "s-split".
    `gpu_bound` says that the device never waits for Python, so that smaller gains are worth taking.
    """
    backend = devices.backend
    current, precisions = backend.current_device(), named_precisions(precision)
    file = library_path(source := Path(results)).stat()
    version = file.st_dev, file.st_ino, file.st_mtime_ns, file.st_size
    key = version, current, precisions, gpu_bound, custom_kernels, backend.settings()
    with interception.lock:
        if key not in _made:
            if backend.is_capturing():
                raise InputError(
                    f"{source}: its winners cannot be measured while a graph is being captured. "
                    "Call accelerate once before the capture."
                )
            trust.admit(source, sections := read_results(source, False), custom_kernels)
            _follow_captures()
            device = devices.device_of(current)
            _made[key] = Acceleration(source, sections, device, precisions, gpu_bound)
            if not quiet:
                print(_made[key], file=sys.stderr)
        return _made[key]


@cache
def _follow_captures() -> None:
    devices.backend.watch_captures(interception.refresh)
