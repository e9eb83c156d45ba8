"""Timing a folder's winners beside the libraries that a user would otherwise call."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tuner.analysis.comparison import FILES, Comparison, Row
from tuner.analysis.peer_benchmark import PEERS, Measurement, PeerBenchmark, rounds_for
from tuner.analysis.peers.clblast_settings import read_settings
from tuner.analysis.peers.untuned import UNTUNED, UntunedLibrary
from tuner.analysis.saving import saving
from tuner.config.section import spelling
from tuner.device.timing import Cache
from tuner.engine.benchmarker import Unable
from tuner.engine.observer import Observer
from tuner.engine.winners import session_for_analysis
from tuner.errors import InputError, suggest
from tuner.library.file import Entry
from tuner.reporting.winners import read_counts


@dataclass(frozen=True)
class Options:
    peers: Sequence[str] = ()  # if none is named, all other libraries that are installed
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
    seed, timeout_s = options.seed, options.timeout_s
    with session_for_analysis(folder, options.device, seed, timeout_s, observer) as winners:
        entries, counts = winners.library.entries, read_counts(folder)
        cache = options.cache or winners.library.timing.cache
        rounds = options.rounds or rounds_for(winners.device)
        benchmark = PeerBenchmark(names, settings, cache, seed, rounds)
        versions, absent = winners.start(benchmark.versions)
        _report_absent(absent, options, observer)
        untuned = UntunedLibrary(winners.device, winners.pool) if UNTUNED in names else None

        def measure(entry: Entry) -> tuple[Measurement, dict[str, Measurement]]:
            try:
                return winners.run(
                    benchmark.measure, entry, untuned and untuned.kernel(entry.problem)
                )
            except Unable as reason:
                return Measurement(reason=str(reason)), {}

        comparison = Comparison(winners.device, cache, rounds, options.seed, versions)
        save = partial(comparison.save, folder)
        with saving(comparison, save, folder, FILES, observer):
            for number, entry in enumerate(entries, start=1):
                count = counts.get(entry.problem, 1)
                row = Row(entry.problem, entry.solution.name, count, *measure(entry))
                comparison.rows.append(row)
                save()
                ratios = (f"{name} {row.ratio_text(name)}" for name in versions if row.ratio(name))
                outcome = ", ".join(ratios) or row.ours.reason or "no peer can run it"
                observer.notice(f"[{number}/{len(entries)}] {entry.problem}: {outcome}")
            solved, none = {entry.problem for entry in entries}, Measurement(reason="there is none")
            for problem, count in counts.items():
                if count and problem not in solved and not problem.is_empty:
                    comparison.rows.append(Row(problem, "", count, none, {}))
    return comparison


def _peer_names(options: Options) -> list[str]:
    given = [spelling(word.strip(), PEERS) for each in options.peers for word in each.split(",")]
    for name in given:
        if name not in PEERS:
            raise InputError(f"--peer: {name!r} is not a peer. {suggest(name, PEERS)}")
    given = given or [name for name in PEERS if name != UNTUNED]
    return [n for n in PEERS if n in given or (n == "CLBlast" and options.clblast)]


def _report_absent(absent: dict[str, str], options: Options, observer: Observer) -> None:
    """A peer that was asked for must be present."""
    for name, reason in absent.items():
        if options.peers or (name == "CLBlast" and options.clblast):
            raise InputError(f"{name} cannot be compared: {reason}.")
        observer.notice(f"{name} is left out: {reason}.")
