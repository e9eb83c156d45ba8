"""Keeps a results folder in step with a run."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tuner.config.plan import Plan
from tuner.engine.builds import Build
from tuner.engine.conditions import Updated
from tuner.engine.runner import RunSettings
from tuner.engine.trial_sink import TrialSink
from tuner.errors import InputError
from tuner.families.stored import current_hash
from tuner.gemm.problem import Problem
from tuner.library.defaults import eligible
from tuner.library.file import DeviceLibrary, Entry, failed_in, libraries_text, read_library
from tuner.reporting import folder as names
from tuner.reporting.failures import failed_kernels, without_stale_timeouts
from tuner.reporting.files import replace_file, write_json
from tuner.reporting.journal import Journal
from tuner.reporting.phases import Phases
from tuner.reporting.record import Options
from tuner.reporting.sensor_samples import SensorSamples
from tuner.reporting.software import software_versions
from tuner.reporting.stack import CsvStack
from tuner.reporting.standings import Standings
from tuner.reporting.tradeoffs import tradeoffs_text
from tuner.reporting.trial import Trial
from tuner.reporting.winners import Result, winners_text
from tuner.search.enumerator import Enumeration
from tuner.version import __version__

# Derived files are rewritten whole. Once that is slow, it may take only this share of the time.
_QUICK_WRITE_S = 0.1
_WRITING_SHARE = 0.05


class ResultsWriter(TrialSink):
    def __init__(
        self,
        folder: Path,
        earlier: dict[str, Any] | None,
        plan: Plan,
        strategies: Mapping[Enumeration, str],
        settings: RunSettings,
        timeout_s: float,
        phases: Phases,
        is_shared: bool,
        options: Options,
        set_aside: Path | None,
    ) -> None:
        """It `is_shared` by several devices. A retuning names the results that it `set_aside`.

        Raises `Changed`, with nothing changed on disk.
        """
        spaces, conditions = list(strategies), settings.conditions
        self.folder = folder
        self._plan, self._spaces, self._phases = plan, spaces, phases
        self._ended: dict[str, set[tuple[int, int, Problem]]] = {
            s.group.name: set() for s in spaces
        }
        self._due = False
        self._next_write = 0.0
        # Many devices may each end a problem within a second.
        self._quick_write_s = 0 if is_shared else _QUICK_WRITE_S
        metric = plan.settings.PerformanceMetric
        self._record: dict[str, Any] = {
            "tuner_version": __version__,
            "software": software_versions(),
            "complete": False,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "seed": settings.seed,
            "metric": metric,
            **conditions.to_record(),
            "config_file": plan.path.name,
            "config": plan.config,
            "kernel_files": plan.kernel_files,
            "options": options.model_dump(),
            "cached_builds": 0,
            "strategies": {space.group.name: name for space, name in strategies.items()},
        }
        if earlier:
            self._record["started"] = earlier.get("started")
        self._journal = Journal(folder / names.TRIALS, earlier["objective"] if earlier else "")
        trials = self._journal.read()
        self.resumed = self._rows = len(trials)
        before = [each for source in (folder, set_aside) if source for each in _libraries(source)]
        self._open_types = {e.problem.type for each in before for e in each.entries if e.is_open}
        self._open_types |= {g.problem_type for g in plan.groups if g.is_open and not g.family}
        # The journal has the last word on its own failures, as a timeout can be forgiven.
        self._failed_before = failed_in(before) - failed_kernels(trials)
        trials = without_stale_timeouts(trials, timeout_s)
        self.failures: Counter[str] = Counter()  # by status
        self.latest_failures: dict[str, Trial] = {}  # by status
        for trial in trials:
            self._count(trial)
        super().__init__(conditions, Standings(metric, trials, conditions.objective))
        self._require_same_kernels(bool(earlier and earlier["format_version"] >= 3))
        # Until its problems come round again, a resumed run's stacks keep their rows.
        self._ended_earlier = {(trial.problem, trial.repeat) for trial in trials}
        self._write_record()  # its version must never be behind the journal's
        self._journal.rewrite()
        self._samples = SensorSamples(folder / names.SENSOR_SAMPLES, self._rows)
        self._passed = {trial.solution for trial in trials if trial.passed}
        self._has_disqualified = False  # rows that the journal still shows as passed
        self.write()

    @property
    def record(self) -> dict[str, Any]:
        """A copy of what run.json holds."""
        return dict(self._record)

    def note_cached_builds(self, count: int) -> None:
        self._record["cached_builds"] += count

    def finish(self, untried: int) -> None:
        self._record |= {"complete": True, "untried": untried}

    def _require_same_kernels(self, is_of_0_2_or_later: bool) -> None:
        for trial in self.standings.solutions.values():
            try:
                solution, stored = self.solution(trial), trial.source_hash
                if is_of_0_2_or_later or trial.kernel:
                    stored = current_hash(stored, solution, len(trial.parameters))
                same = stored == solution.program().digest
            except (KeyError, ValueError):
                same = False
            if not same:
                raise Updated(f"the source of the {trial.family} kernels has changed")

    def add(self, trial: Trial) -> None:
        invalidations = self.standings.invalidations
        with self._phases.step("report"):
            self._journal.append(self.standings.failures.corrected(trial))
            self._samples.append(self._rows, trial)
            self._rows += 1
            self.standings.add(replace(trial, series=()) if trial.series else trial)
            self._count(trial)
        if trial.passed:
            self._passed.add(trial.solution)
        loses_rows = not trial.passed and trial.solution in self._passed
        self._has_disqualified |= loses_rows
        if self.standings.invalidations > invalidations or (loses_rows and trial.stage != "search"):
            self.write()  # it may be on disk as a winner, or as the fastest row
        self._write_if_due()

    def _count(self, trial: Trial) -> None:
        if not trial.passed and trial.status != "disqualified":
            self.failures[trial.status] += 1
            self.latest_failures[trial.status] = trial

    def keep_failed_build(self, build: Build) -> None:
        (self.folder / names.FAILED_BUILDS).mkdir(exist_ok=True)
        for suffix, text in (("cl", build.program.source), ("log", build.log)):
            replace_file(self.folder / names.failed_build(build.program.digest, suffix), text)

    def end_problem(self, group: str, repeat: int, number: int, problem: Problem) -> None:
        self._ended[group].add((repeat, number, problem))
        self._due = True
        self._write_if_due()

    def _write_if_due(self) -> None:
        if self._due and (start := time.monotonic()) >= self._next_write:
            self.write()
            if (cost := time.monotonic() - start) > self._quick_write_s:
                self._next_write = start + cost / _WRITING_SHARE

    def results(self) -> list[Result]:
        """The plan's problems, then any others that the journal holds."""
        counts: Counter[Problem] = Counter()
        for group in self._plan.groups:
            counts |= Counter(group.problems)
        ended = {problem for rows in self._ended.values() for _, _, problem in rows}
        results = []
        for problem in dict.fromkeys([*counts, *self.standings.problems]):
            winner = self.standings.winner(problem)
            if winner:
                winner, state = self.standings.failures.corrected(winner), ("passed", "")
            elif problem.is_empty:
                state = "empty", "there is nothing to compute"
            elif problem in self.skipped:
                state = "skipped", self.skipped[problem]
            elif problem in ended:
                state = "failed", f"no valid solution; {names.TRIALS} gives the reasons"
            else:
                state = "pending", "not finished"
            results.append(Result(problem, counts[problem], winner, *state))
        return results

    def outsiders(self) -> int:
        """How many planned problems are won by a candidate that the config no longer lists."""
        winners = [result.winner for result in self.results() if result.count and result.winner]
        return sum(not any(winner in space for space in self._spaces) for winner in winners)

    def write(self) -> None:
        self._due = False
        with self._phases.step("report"):
            if self._has_disqualified:
                self._journal.rewrite()
                self._has_disqualified = False
            for space in self._spaces:
                self._write_stack(space)
            results = self.results()
            replace_file(self.folder / names.WINNERS, winners_text(results, self.conditions.device))
            winners = [result.winner for result in results if result.winner]
            replace_file(self.folder / names.LIBRARY, libraries_text([self._library(winners)]))
            if (
                path := self.folder / names.TRADEOFFS
            ).exists() or self.conditions.sensing.is_of_all:
                replace_file(path, tradeoffs_text(self.standings))
        self._write_record()

    def _write_record(self) -> None:
        self._record["phases"] = self._phases.summary()
        write_json(self.folder / names.RUN, names.FORMAT_VERSION, self._record)

    def _library(self, winners: Sequence[Trial]) -> DeviceLibrary:
        at, distinct = self.conditions, {each.solution: each for each in winners}
        solutions = {key: self.solution(each) for key, each in distinct.items()}
        entries = []
        for each in winners:
            solution = solutions[each.solution]
            if each.unchecked:
                solution = replace(solution, unchecked=tuple(each.unchecked.split()))
            figures = each.source_hash, each.time_us or 0, each.spread or 0
            losers = eligible(of := each.problem.type, at.device)
            rivals = {
                t.solution: t.time_us
                for t in reversed(self.standings.ranked(each.problem))
                if t.time_us and (t.solution in solutions or t.solution in losers)
            }
            rivals.pop(each.solution, None)
            entry = Entry(each.problem, solution, *figures, rivals=(*rivals.items(),))
            entries.append(replace(entry, is_open=of in self._open_types))
        fills = tuple(sorted((at.fills or {}).items()))
        failed = self._failed_before | failed_kernels(self.standings.failures.latest.values())
        return DeviceLibrary(at.device, at.timing, tuple(entries), fills, failed)

    def _write_stack(self, space: Enumeration) -> None:
        settings, group = self._plan.settings, space.group
        rows = {(repeat, number): problem for repeat, number, problem in self._ended[group.name]}
        for number, problem in enumerate(group.problems):
            for repeat in range(settings.NumBenchmarks):
                if (problem, repeat) in self._ended_earlier and self.standings.winner(
                    problem, space, repeat
                ):
                    rows[repeat, number] = problem
        if not rows:
            return
        stack = CsvStack(self.standings, settings.CSVExportWinner, settings.CSVMergeSameProblemID)
        stack.add_columns(name for name, t in self.standings.solutions.items() if t in space)
        for repeat, number in sorted(rows):
            stack.push(number, rows[repeat, number], space, repeat)
        replace_file(self.folder / f"{group.name}.csv", stack.text())


def _libraries(folder: Path) -> list[DeviceLibrary]:
    try:
        return read_library(folder / names.LIBRARY)
    except InputError:  # one that is missing or damaged is written again
        return []
