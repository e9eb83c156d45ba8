"""Timing a folder's winners beside the libraries that a user would otherwise call."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from tuner.analysis.arena import PEERS, Arena, Showing
from tuner.analysis.comparison import Comparison, Row
from tuner.analysis.peers.clblast_settings import read_settings
from tuner.analysis.track import Unable
from tuner.config.section import spelling
from tuner.device.cache import run_environment
from tuner.device.runtime import BuildError
from tuner.device.timing import Cache
from tuner.engine.builds import BuildPool
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut, DriverError
from tuner.engine.observer import Observer
from tuner.engine.stored import obstacle, open_winners
from tuner.engine.worker import DEFAULT_TIMEOUT_S
from tuner.errors import DeviceError, InputError, TunerError, suggest
from tuner.library.file import Entry
from tuner.reporting.folder import require_writable
from tuner.reporting.phases import Phases
from tuner.reporting.winners import read_counts

_RACE_TIMEOUT_S = 600.0
_ROUNDS, _ROUNDS_ON_A_CPU = 5, 15

# The last is PyTorch's.
_LOST = (ChildCrashed, ChildTimedOut, DriverError, BuildError, Unable, MemoryError, RuntimeError)


@dataclass(frozen=True)
class Options:
    peers: Sequence[str] = ()  # if none is named, all that are installed
    clblast: Sequence[Path] = ()
    device: str | None = None
    cache: Cache | None = None  # by default, as it was tuned
    rounds: int | None = None
    timeout_s: float | None = None
    seed: int = 0


def compare(folder: Path, options: Options, observer: Observer) -> Comparison:
    """What has been measured is saved in the folder, even if the rest is interrupted."""
    names = _peer_names(options)
    settings = read_settings(options.clblast)
    opened = next(open_winners(folder, options.device, options.seed, observer), None)
    if not (opened and opened[0].entries):
        raise TunerError(f"{folder} holds no winner to compare. See `tune show {folder}`.")
    library, device = opened
    require_writable(folder)
    counts = read_counts(folder)
    cache = options.cache or library.timing.cache
    rounds = options.rounds or (_ROUNDS_ON_A_CPU if device.kind == "cpu" else _ROUNDS)
    timeout_s = options.timeout_s or _RACE_TIMEOUT_S
    with ExitStack() as stack:
        environment = stack.enter_context(run_environment())
        pool = stack.enter_context(
            closing(BuildPool(device, environment, DEFAULT_TIMEOUT_S, Phases()))
        )
        arena = Child(Arena, device, names, settings, environment=environment)
        stack.callback(arena.stop)
        pool.start(entry.solution for entry in library.entries if not obstacle(entry, device))
        versions = _roll_call(arena, options, observer)

        def race(entry: Entry) -> tuple[Showing, dict[str, Showing]]:
            if reason := obstacle(entry, device):
                return Showing(reason=reason), {}
            if not (build := pool.get(entry.solution)).binary:
                return Showing(reason=f"its build failed: {build.log}"), {}
            given = entry.problem, build.binary, entry.solution.call(entry.problem)
            try:
                return arena.call(timeout_s, Arena.race, *given, cache, options.seed, rounds)
            except _LOST as error:
                arena.stop()
                return Showing(reason=f"the race did not finish: {error}"), {}

        comparison = Comparison(device, cache, rounds, options.seed, versions)
        stack.callback(comparison.save, folder)
        for number, entry in enumerate(library.entries, start=1):
            row = Row(
                entry.problem, entry.solution.name, counts.get(entry.problem, 1), *race(entry)
            )
            comparison.rows.append(row)
            ratios = (f"{name} {ratio:.2f}" for name in versions if (ratio := row.ratio(name)))
            outcome = ", ".join(ratios) or row.ours.reason or "no peer can run it"
            observer.notice(f"[{number}/{len(library.entries)}] {entry.problem}: {outcome}")
        unsolved = counts.keys() - {entry.problem for entry in library.entries}
        for problem, count in counts.items():
            if count and problem in unsolved and not problem.is_empty:
                comparison.rows.append(Row(problem, "", count, Showing(reason="there is none"), {}))
        comparison.complete = True
    return comparison


def _peer_names(options: Options) -> list[str]:
    given = [spelling(word.strip(), PEERS) for each in options.peers for word in each.split(",")]
    for name in given:
        if name not in PEERS:
            raise InputError(f"--peer: {name!r} is not a peer. {suggest(name, PEERS)}")
    return [n for n in PEERS if n in given or not given or (n == "CLBlast" and options.clblast)]


def _roll_call(arena: Child[Arena], options: Options, observer: Observer) -> dict[str, str]:
    """Each present peer's version. One that was asked for must be present."""
    try:
        versions, absent = arena.call(None, Arena.roll_call)
    except _LOST as error:
        raise DeviceError(f"The device or a peer cannot be opened: {error}") from None
    for name, reason in absent.items():
        if options.peers or (name == "CLBlast" and options.clblast):
            raise InputError(f"{name} cannot be compared: {reason}.")
        observer.notice(f"{name} is left out: {reason}.")
    return versions
