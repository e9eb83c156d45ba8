"""Timing a winner beside PyTorch's own kernel, each called as a program would call it."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch

from tuner.device.rotation import EVICTING_BYTES
from tuner.errors import DeviceError
from tuner.gemm.problem import Problem, ceil_div
from tuner.library.file import Entry
from tuner.targets.driver import DriverError
from tuner.torch import devices
from tuner.torch.interception import interception
from tuner.torch.products import TYPES, Call, operator_of
from tuner.torch.routes import Routes
from tuner.wording import brief

_ROUNDS, _BURST_US, _MOST_CALLS = 5, 2000, 64

# Of the largest result. It is far above any type's rounding, since the kernel's arithmetic has been
# checked exactly already. What it catches is a launch that went wrong.
_DISAGREEMENT = 0.05

_DTYPES = {of.dtype: dtype for dtype, of in TYPES.items()}


class Times(NamedTuple):
    """Of one call."""

    device_us: float
    host_us: float


class Measurement(NamedTuple):
    ours: Times
    theirs: Times
    interception_us: float  # added to a call that is intercepted, and then left to PyTorch


class Unmeasured(Exception):
    """Its message says why."""


def measure(device: devices.Device, entry: Entry) -> Measurement:
    """Raises `Unmeasured`. The caller's random numbers, modes and streams are left as they are."""
    try:
        with (
            devices.backend.measuring(),
            torch.inference_mode(),
            torch.autocast(device.torch.type, enabled=False),
        ):
            return _measure(device, entry)
    except (DriverError, DeviceError) as error:
        raise Unmeasured(f"the winner cannot run: {brief(error)}") from None
    except torch.OutOfMemoryError:
        raise Unmeasured("the device has no room to measure it") from None


def _measure(device: devices.Device, entry: Entry) -> Measurement:
    problem, ours = entry.problem, Routes(device.info, [entry])
    generator = torch.Generator(device.torch).manual_seed(0)
    first = _sample(problem, generator)
    if not (first and ours.plan(entry, first)):
        raise Unmeasured("PyTorch has no such call")
    _require_agreement(first, ours)
    count = min(int(_BURST_US / entry.time_us) + 1, _MOST_CALLS)
    # In a model, a layer's weights have left the cache by the time of their next use.
    copies = min(count, ceil_div(EVICTING_BYTES, problem.bytes_moved))
    sets = [_bound(x) for x in (first, *(_sample(problem, generator) for _ in range(1, copies)))]
    calls = [sets[i % copies] for i in range(count)]
    declining = Routes(device.info, [], ours.operators)
    bursts = [partial(_burst, calls, each) for each in (ours, None, declining)]
    timers = [devices.backend.timer(each) for each in bursts[:2]]
    rounds = []
    for _ in range(_ROUNDS):
        host_us = [burst() for burst in bursts]
        rounds.append([*host_us, *(timer() / count for timer in timers)])
    columns = list(zip(*rounds, strict=True))
    our_host, their_host, declined = map(min, columns[:3])
    our_device, their_device = map(statistics.median, columns[3:])
    added_us = max(declined - their_host, 0)
    return Measurement(Times(our_device, our_host), Times(their_device, their_host), added_us)


def _sample(problem: Problem, generator: Any) -> Call | None:
    """PyTorch's matrices are the transposes of the problem's, so A and B change places."""
    of = problem.type
    if of.packing or not (dtype := _DTYPES.get(of.precision.output.dtype)):
        return None

    def transpose(x: str) -> Any:
        at = problem.layout(x)
        flat = torch.randn(at.span, generator=generator, dtype=dtype, device=generator.device)
        stack = flat.as_strided((at.batch, at.columns, at.rows), (at.stride, at.ld, 1))
        return stack[0] if at.batch == 1 else stack

    added = [transpose("bias")] if of.bias else [transpose("c")] if problem.beta else []
    if of.bias == "row":  # as a layer has it, for which PyTorch has a kernel of its own
        added = [added[0].as_strided((problem.m,), (1,))]
    a, b = transpose("a"), transpose("b")
    factors = b.mT if of.transpose_b else b, a.mT if of.transpose_a else a
    scalars = (problem.alpha, problem.beta or 1) if added else ()
    return Call(operator_of(problem), (*added, *factors), None, *scalars)


def _bound(call: Any) -> Callable[[], Any]:
    scalars = {x: getattr(call, x) for x in ("alpha", "beta") if getattr(call, x) != 1}
    return partial(getattr(torch, call.operator), *call.tensors, **scalars)


def _require_agreement(call: Call, ours: Routes) -> None:
    with interception.only(ours):
        result = _bound(call)()
    with interception.only(None):
        expected = _bound(call)()
    largest = torch.linalg.vector_norm(expected, torch.inf)
    if not torch.linalg.vector_norm(result.sub_(expected), torch.inf) <= _DISAGREEMENT * largest:
        raise Unmeasured("the winner's result differs from PyTorch's")


def _burst(calls: Sequence[Callable[[], Any]], routes: Routes | None) -> float:
    """Returns the host's time for one call, which does not wait for the device."""
    with interception.only(routes):
        start = time.perf_counter()
        for call in calls:
            call()
        return (time.perf_counter() - start) * 1e6 / len(calls)
