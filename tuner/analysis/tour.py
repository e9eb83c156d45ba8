"""Taking a folder's winners in turn: each is rebuilt, then run by an object in a child process."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from tuner.analysis.track import Unable
from tuner.device.cache_folders import run_environment
from tuner.device.info import DeviceInfo
from tuner.device.runtime import ArgumentError, Binary, BuildError
from tuner.device.timing import TimerError
from tuner.engine.builds import BuildPool
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut, DriverError
from tuner.engine.observer import Observer
from tuner.engine.stored import device_for, obstacle, winners_here
from tuner.engine.worker import DEFAULT_TIMEOUT_S
from tuner.errors import DeviceError, InputError, TunerError
from tuner.library.file import DeviceLibrary, Entry
from tuner.reporting.phases import Phases

Host = TypeVar("Host")
Result = TypeVar("Result")

_VISIT_TIMEOUT_S = 600.0

_LOST = (
    *(ChildCrashed, ChildTimedOut, DriverError, BuildError, ArgumentError, TimerError, Unable),
    *(MemoryError, RuntimeError),  # the last is PyTorch's
)


@dataclass(frozen=True)
class Tour:
    library: DeviceLibrary
    device: DeviceInfo
    _timeout_s: float
    _pool: BuildPool
    _environment: Mapping[str, str]
    _resources: ExitStack

    def host(
        self, factory: Callable[..., Host], *arguments: object, **variables: str
    ) -> Child[Host]:
        """`factory(device, ...)` in a child, with these variables in its environment."""
        environment = {**self._environment, **variables}
        child = Child(factory, self.device, *arguments, environment=environment)
        self._resources.callback(child.stop)
        try:
            child.start()
        except _LOST as error:
            raise DeviceError(f"The device or a peer cannot be opened: {error}") from None
        return child

    def binary(self, entry: Entry) -> Binary:
        """Raises `Unable`."""
        if reason := obstacle(entry, self.device):
            raise Unable(reason)
        if not (build := self._pool.get(entry.solution)).binary:
            raise Unable(f"its build failed: {build.log}")
        return build.binary

    def visit(
        self, child: Child[Any], method: Callable[..., Result], entry: Entry, *more: object
    ) -> Result:
        """`method(host, problem, binary, call, ...)` in the child. Raises `Unable`."""
        given = entry.problem, self.binary(entry), entry.solution.call(entry.problem)
        return self.ask(child, method, *given, *more)

    def ask(self, child: Child[Any], method: Callable[..., Result], *given: object) -> Result:
        """Raises `Unable`."""
        try:
            return child.call(self._timeout_s, method, *given)
        except _LOST as error:
            child.stop()
            cut_short = "" if isinstance(error, Unable) else "it did not finish: "
            raise Unable(" ".join(f"{cut_short}{error}".split())) from None


@contextmanager
def tour(
    folder: Path, device: str | None, seed: int, timeout_s: float | None, observer: Observer
) -> Iterator[Tour]:
    """Of one device's winners. What it finds is to be written in the folder."""
    sections = [each for each in winners_here(folder, device, observer) if each.entries]
    if not sections:
        raise TunerError(f"{folder} holds no winner. See `tune show {folder}`.")
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{folder}: not a writable folder. Copy the results into one.")
    library, *others = sections
    info = device_for(library, device, seed, observer)
    for each in others:
        observer.notice(
            f"Left out, as tuned under other conditions: {len(each.entries)} of the winners "
            f"({each.device.name}, driver {each.device.driver}, {each.timing.cache} cache). "
            "Run this on the folder that they came from."
        )
    fitting = _fitting(folder, library, info, is_chosen=device is not None)
    with ExitStack() as stack:
        environment = stack.enter_context(run_environment())
        pool = stack.enter_context(
            closing(BuildPool(info, environment, DEFAULT_TIMEOUT_S, Phases()))
        )
        pool.start(entry.solution for entry in fitting)
        yield Tour(library, info, timeout_s or _VISIT_TIMEOUT_S, pool, environment, stack)


def _fitting(
    folder: Path, library: DeviceLibrary, info: DeviceInfo, is_chosen: bool
) -> list[Entry]:
    """Results are often copied to another machine, where a tour would replace what was found."""
    if not (fitting := [entry for entry in library.entries if not obstacle(entry, info)]):
        reason = obstacle(library.entries[0], info)
        raise TunerError(f"{folder}: no winner can run on {info.name}: {reason}.")
    if info.chip != (then := library.device).chip and not is_chosen:
        raise InputError(
            f"{folder}: tuned on {then.name_among([info])}, which is not here. To measure on "
            f"{info.name_among([then])} and replace any earlier figures, pass --device "
            f"{info.index}."
        )
    return fitting
