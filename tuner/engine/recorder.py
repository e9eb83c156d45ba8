"""Keeps a results folder in step with a run."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tuner.config.plan import Plan
from tuner.device.info import DeviceInfo
from tuner.engine.builds import Build
from tuner.errors import InputError
from tuner.gemm.problem import Problem
from tuner.library.file import library_text, restore_solution
from tuner.reporting.files import replace_file
from tuner.reporting.folder import FAILED_BUILDS, LIBRARY, TRIALS, WINNERS, write_run
from tuner.reporting.journal import Journal
from tuner.reporting.phases import Phases
from tuner.reporting.stack import CsvStack
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial
from tuner.reporting.winners import Result, winners_text
from tuner.search.enumerator import Enumeration
from tuner.version import __version__

# Derived files are rewritten whole. Once that is slow, it may take only this share of the time.
_QUICK_WRITE_S = 0.1
_WRITING_SHARE = 0.05


class Recorder:
    def __init__(
        self,
        folder: Path,
        earlier: dict[str, Any] | None,
        plan: Plan,
        spaces: Sequence[Enumeration],
        device: DeviceInfo,
        seed: int,
        timeout_s: float,
        phases: Phases,
    ) -> None:
        self.folder = folder
        self.skipped: dict[Problem, str] = {}
        self._plan, self._spaces, self._device, self._phases = plan, spaces, device, phases
        self._ended: dict[str, list[tuple[int, int, Problem]]] = {s.group.name: [] for s in spaces}
        self._due = False
        self._next_write = 0.0
        self.record: dict[str, Any] = {
            "tuner_version": __version__,
            "complete": False,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            "device": asdict(device),
            "driver": device.driver,
            "seed": seed,
            "method": {
                "timing": asdict(plan.timing),
                "clock": "device events, first launch's start to last launch's end",
                "statistic": "median",
                "data": "uniform in [-1, 1)",
                "cache": "warm",
            },
            "metric": plan.settings.PerformanceMetric,
            "config_file": plan.path.name,
            "config": plan.config,
        }
        if earlier:
            self._require_same_conditions(earlier)
            self.record["started"] = earlier.get("started")
        else:
            write_run(folder, self.record)
        self._journal = Journal(folder / TRIALS)
        trials = self._journal.resume()
        self.resumed = len(trials)
        # A trial that ran out of time gets another chance once the limit has been raised.
        latest = {(t.problem, t.solution, t.repeat, t.stage): t for t in trials}.values()
        trials = [t for t in latest if t.status != "timeout" or (t.timeout_s or 0) >= timeout_s]
        self.statuses = Counter(trial.status for trial in trials)
        self.standings = Standings(plan.settings.PerformanceMetric, trials)
        self._require_same_kernels()
        # Until its problems come round again, a resumed run's stacks keep their rows.
        self._ended_earlier = {(trial.problem, trial.repeat) for trial in trials}
        self.write()

    def _refuse(self, change: str) -> InputError:
        return InputError(
            f"{self.folder}: {change}, so its timings cannot be mixed with new ones. Choose "
            "another folder with -o, or replace the results with --fresh."
        )

    def _require_same_conditions(self, earlier: dict[str, Any]) -> None:
        for key in ("name", "driver", "compute_units"):
            if (old := earlier["device"].get(key)) != (new := self.record["device"][key]):
                raise self._refuse(f"the device's {key} was {old} and is now {new}")
        if earlier["method"] != self.record["method"]:
            was = json.dumps(earlier["method"].get("timing"))
            raise self._refuse(f"the timing method has changed from {was}")

    def _require_same_kernels(self) -> None:
        for trial in self.standings.solutions.values():
            try:
                stored = trial.family, json.loads(trial.parameters)
                solution = restore_solution(trial.problem.type, *stored, self._device)
                same = trial.source_hash == solution.program().digest
            except (KeyError, ValueError, AttributeError):
                same = False
            if not same:
                raise self._refuse(f"the source of the {trial.family} kernels has changed")

    def add(self, trial: Trial) -> None:
        with self._phases.step("report"):
            self._journal.append(trial)
            self.standings.add(trial)
            self.statuses[trial.status] += 1
        if trial.status == "wrong" and self.standings.was_confirmed(trial.solution):
            self.write()  # it may be on disk as a winner
        self._write_if_due()

    def keep_failed_build(self, build: Build) -> str:
        """Save the source and the log. Returns the log's path inside the folder."""
        stem = f"{FAILED_BUILDS}/{build.program.digest}"
        (self.folder / FAILED_BUILDS).mkdir(exist_ok=True)
        replace_file(self.folder / f"{stem}.cl", build.program.source)
        replace_file(self.folder / f"{stem}.log", build.log)
        return f"{stem}.log"

    def end_problem(self, group: str, repeat: int, number: int, problem: Problem) -> None:
        self._ended[group].append((repeat, number, problem))
        self._due = True
        self._write_if_due()

    def _write_if_due(self) -> None:
        if self._due and (start := time.monotonic()) >= self._next_write:
            self.write()
            if (cost := time.monotonic() - start) > _QUICK_WRITE_S:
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
                state = "passed", ""
            elif problem.is_empty:
                state = "empty", "there is nothing to compute"
            elif problem in self.skipped:
                state = "skipped", self.skipped[problem]
            elif problem in ended:
                state = "failed", f"no valid solution; {TRIALS} gives the reasons"
            else:
                state = "pending", "not finished"
            results.append(Result(problem, counts[problem], winner, *state))
        return results

    def outsiders(self) -> int:
        """How many planned problems are won by a candidate that the config no longer lists."""
        names = {solution.name for space in self._spaces for solution in space.solutions}
        winners = [result.winner for result in self.results() if result.count]
        return sum(winner.timed.solution not in names for winner in winners if winner)

    def write(self) -> None:
        self._due = False
        with self._phases.step("report"):
            for space in self._spaces:
                self._write_stack(space)
            results = self.results()
            replace_file(self.folder / WINNERS, winners_text(results))
            winners = [result.winner.timed for result in results if result.winner]
            text = library_text(self._device, self._plan.timing, winners)
            replace_file(self.folder / LIBRARY, text)
        self.record["phases"] = self._phases.summary()
        write_run(self.folder, self.record)

    def _write_stack(self, space: Enumeration) -> None:
        settings, group = self._plan.settings, space.group
        names = frozenset(solution.name for solution in space.solutions)
        rows = {(repeat, number): problem for repeat, number, problem in self._ended[group.name]}
        for number, problem in enumerate(group.problems):
            for repeat in range(settings.NumBenchmarks):
                if (problem, repeat) in self._ended_earlier and self.standings.winner(
                    problem, names, repeat
                ):
                    rows[repeat, number] = problem
        if not rows:
            return
        stack = CsvStack(self.standings, settings.CSVExportWinner, settings.CSVMergeSameProblemID)
        stack.add_columns(name for name in self.standings.solutions if name in names)
        for repeat, number in sorted(rows):
            stack.push(number, rows[repeat, number], names, repeat)
        replace_file(self.folder / f"{group.name}.csv", stack.text())
