"""Joining the winners of several runs into one library."""

import itertools
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tuner.errors import InputError
from tuner.families.base import Solution
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.families.stored import current_hash
from tuner.gemm.problem import Problem
from tuner.library import trust
from tuner.library.defaults import eligible
from tuner.library.file import DeviceLibrary, Entry, libraries_text, library_path
from tuner.library.runs import read_results, read_trials
from tuner.reporting.failures import failed_kernels, without_stale_timeouts
from tuner.reporting.files import replace_files, table_text
from tuner.reporting.folder import LIBRARY, RUN, WINNERS, claim, read_run
from tuner.reporting.trial import Trial
from tuner.reporting.winners import WINNER_COLUMNS, read_winners


@dataclass(frozen=True)
class Claim:
    """One run's winner."""

    entry: Entry
    source: Path
    row: dict[str, object]  # of its winners.csv

    def __str__(self) -> str:
        return f"{self.entry.solution.name} of {self.source} ({self.entry.time_us:,.1f} us)"


@dataclass
class Merged:
    libraries: list[DeviceLibrary] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


@dataclass
class _Pool:
    """Winners whose times can be compared."""

    first: DeviceLibrary
    claims: dict[Problem, list[Claim]] = field(default_factory=lambda: defaultdict(list))
    faulty: list[tuple[Trial, Path]] = field(default_factory=list)
    failed: frozenset[str] = frozenset()


def merge(sources: Sequence[Path], output: Path, fresh: bool) -> Merged:
    if output.is_dir() and any(output.samefile(library_path(each).parent) for each in sources):
        raise InputError(f"{output}: is one of those being merged. Choose another folder with -o.")
    merged = Merged()
    rows: list[dict[str, object]] = []
    pools = _pools(sources, merged.conflicts)
    merged.conflicts += _kept_apart([pool.first for pool in pools])
    for pool in pools:
        chosen = list(_winners(pool, merged.conflicts))
        device = pool.first.device
        entries = _relabelled([each.entry for each in chosen], pool, merged.conflicts)
        merged.libraries.append(replace(pool.first, entries=entries, failed=pool.failed))
        for each, entry in zip(chosen, entries, strict=True):
            named = {"solution": entry.solution.name, "kernel": entry.solution.family.label}
            about = {"count": entry.count, "device": device.name, "driver": device.driver}
            rows.append({"cache": pool.first.timing.cache} | each.row | named | about)
    if not fresh and any(os.path.lexists(output / name) for name in (LIBRARY, RUN, WINNERS)):
        raise InputError(f"{output}: holds results. Choose another folder with -o, or add --fresh.")
    library, winners = libraries_text(merged.libraries), table_text(WINNER_COLUMNS, rows)
    merged.notices = trust.notices(output, trust.custom_labels(merged.libraries))
    with claim(output, fresh):
        replace_files({output / LIBRARY: library, output / WINNERS: winners})
    return merged


def _pools(sources: Sequence[Path], conflicts: list[str]) -> list[_Pool]:
    pools: dict[object, _Pool] = {}
    for source in sources:
        trials = read_trials(source)
        libraries = read_results(source, with_rivals=True, trials=trials)
        if (source / RUN).is_file() and read_run(source).objective == "energy":
            conflicts.append(f"{source}: its winners were chosen by energy, but compete by time.")
        winners = read_winners(source) if (source / WINNERS).is_file() else ()
        rows = {(row.problem, row.time_us): dict[str, object](row.cells) for row in winners}
        for library in libraries:
            device = library.device
            key = device.model, device.platform, library.timing.cache, library.fills
            pool = pools.setdefault(key, _Pool(library))
            pool.faulty += ((t, source) for t in trials if t.status in ("wrong", "crashed"))
            pool.failed |= library.failed | failed_kernels(without_stale_timeouts(trials, 0))
            for entry in library.entries:
                row = rows.get((entry.problem, entry.time_us)) or _row(entry)
                pool.claims[entry.problem].append(Claim(entry, source, row))
    return list(pools.values())


def _row(entry: Entry) -> dict[str, object]:
    measured = {name: getattr(entry, name) for name in ("time_us", "gflops", "spread")}
    about = {"family": entry.solution.family.name, "validation": "passed"}
    return entry.problem.to_record() | measured | about


def _kept_apart(libraries: list[DeviceLibrary]) -> Iterator[str]:
    devices = [each.device for each in libraries]
    ways = defaultdict(list)
    for each in libraries:
        device, which = each.device, each.device.name_among(devices)
        ways[device.name].append(
            f"driver {device.driver} with {each.timing.cache} caches"
            + "".join(f", {x.upper()} {fill}" for x, fill in each.fills)
            + f", on {which}," * (which != device.name)
        )
    for name, its in ways.items():
        if len(its) > 1:
            yield f"{name}: times under {' and under '.join(its)} are kept apart."


def _winners(pool: _Pool, conflicts: list[str]) -> Iterator[Claim]:
    @cache
    def todays_hash(solution: Solution) -> str:
        return solution.program().digest

    def rank(each: Claim) -> tuple[bool, float]:
        """A time for source that has since changed says little about what would run."""
        return each.entry.source_hash != todays_hash(each.entry.solution), each.entry.time_us

    @cache
    def witness_against(solution: Solution, source_hash: str) -> Path | None:
        own = ((t, source) for t, source in pool.faulty if t.solution == solution.name)
        hashes = {current_hash(t.source_hash, solution, len(t.parameters)): at for t, at in own}
        return hashes.get(source_hash)

    for problem, claims in pool.claims.items():
        where = f"{pool.first.device.name}, {problem}"
        sound = []
        for each in claims:
            if witness := witness_against(each.entry.solution, each.entry.source_hash):
                conflicts.append(
                    f"{where}: dropped {each}, which was wrong or crashed in {witness}."
                )
            else:
                sound.append(each)
        if not sound:
            continue
        best, *rest = sorted(sound, key=rank)
        for other in rest:
            if other.entry.source_hash != best.entry.source_hash or (
                other.entry.solution.name != best.entry.solution.name
            ):
                is_stale = rank(other)[0] > rank(best)[0]
                why = ", whose source has changed since" * is_stale
                conflicts.append(f"{where}: kept {best} over {other}{why}.")
        times = [pair for each in sound for pair in each.entry.rivals]
        times += ((each.entry.solution.name, each.entry.time_us) for each in rest)
        rivals = tuple(dict(sorted(times, key=lambda pair: -pair[1])).items())
        count = max(each.entry.count for each in claims)
        is_open = any(each.entry.is_open for each in claims)
        yield replace(best, entry=replace(best.entry, count=count, rivals=rivals, is_open=is_open))


def _relabelled(entries: list[Entry], pool: _Pool, conflicts: list[str]) -> tuple[Entry, ...]:
    """Users' kernels get names of their own, and rivals are cut down to what may be selected."""
    labels: dict[tuple[str, CustomKernel], str] = {}
    taken = {entry.solution.family.label for entry in entries}
    shared = set()
    for i, entry in enumerate(entries):
        if not isinstance(family := entry.solution.family, Custom):
            continue
        if (key := (family.label, family.kernel)) not in labels:
            labels[key] = family.label
            if any(label == family.label for label, kernel in labels if kernel != family.kernel):
                numbered = (f"{family.label}_{n}" for n in itertools.count(2))
                taken.add(name := next(each for each in numbered if each not in taken))
                labels[key] = name
                shared.add(f"_custom_{family.label}")
                conflicts.append(f"Two kernels are called {family.label}. One is now {name}.")
        renamed = Custom(labels[key], family.kernel, (each.name for each in family.parameters))
        entries[i] = replace(entry, solution=replace(entry.solution, family=renamed))
    won = {e.solution.name for e in entries if not any(s in e.solution.name for s in shared)}
    types = {e.problem.type for e in entries}
    kept = won.union(*(eligible(of, pool.first.device) for of in types))
    return tuple(
        replace(e, rivals=tuple(r for r in e.rivals if r[0] in kept and r[0] != e.solution.name))
        for e in entries
    )
