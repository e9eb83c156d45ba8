"""`tune CONFIG --retune`: after an update, searching only where the winner no longer holds.

Timings from before and after cannot share a journal. So the old results are set aside, and each old
winner enters a new run as its problem's first candidate.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tuner.config.plan import Plan
from tuner.engine.conditions import Conditions
from tuner.engine.final_round import FinalRound
from tuner.engine.runner import TrialRunner
from tuner.engine.schedule import Task
from tuner.engine.validation import HOLDS, Finding, holds
from tuner.engine.worker import DoesNotFit, Job, Outcome
from tuner.families.custom import Custom
from tuner.gemm.problem import Problem
from tuner.library.file import Entry, read_library
from tuner.reporting.folder import LIBRARY, latest_set_aside, set_aside
from tuner.reporting.record import RunRecord
from tuner.reporting.winners import read_winners
from tuner.targets.device import DeviceInfo
from tuner.wording import counted


@dataclass(frozen=True)
class Retuning:
    conditions: Conditions
    resumed: RunRecord | None  # that of a retuning that was interrupted
    previous: Path  # where the old results are
    winners: Mapping[Problem, Entry]
    energies_mj: Mapping[Problem, float | None]

    @classmethod
    def begin(cls, folder: Path, earlier: RunRecord, plan: Plan, device: DeviceInfo) -> "Retuning":
        """In a folder that has been claimed. Raises `Changed`, with nothing changed on disk."""
        is_unfinished = not earlier.complete and earlier.device.driver == device.driver
        previous = latest_set_aside(folder) if is_unfinished else None
        excused = {"device": replace(earlier.device, driver=device.driver), "custom_kernels": {}}
        then = earlier if previous else earlier.model_copy(update=excused)
        conditions = Conditions.of(plan, device, then)
        source = previous or folder
        entries = [entry for each in read_library(source / LIBRARY) for entry in each.entries]
        rows = read_winners(source) if plan.objective == "energy" else ()
        return cls(
            conditions,
            earlier if previous else None,
            previous or set_aside(folder),
            {entry.problem: entry.on(device) for entry in entries},
            {row.problem: row.energy_mj for row in rows},
        )

    def recheck(self, runner: TrialRunner) -> None:
        """Times and confirms each old winner, and tells the schedule which of them hold."""
        schedule, observer = runner.schedule, runner.schedule.observer
        observer.notice(f"The earlier results are in {self.previous}.")
        if unlisted := self.winners.keys() - {task.problem for task in schedule.tasks}:
            observer.notice(
                f"Only there: the winners of {counted(len(unlisted), 'problem')} that this config "
                f"does not list, such as {min(map(str, unlisted))}."
            )
        tasks = [t for t in schedule.tasks if t.problem in self.winners and not schedule.is_void(t)]
        for number, task in enumerate(tasks, start=1):
            try:
                verdict = self._verdict(task, self.winners[task.problem], runner)
            except DoesNotFit:
                verdict = "cannot run"
            schedule.rechecked[task] = verdict == HOLDS
            observer.notice(f"[{number}/{len(tasks)}] {task.problem}: {verdict}")
        held = sum(schedule.rechecked.values())
        observer.notice(f"Winners that hold: {held} of {len(tasks)}. Only the rest are searched.")

    def _verdict(self, task: Task, entry: Entry, runner: TrialRunner) -> str:
        solution, standings = entry.solution, runner.schedule.standings
        if isinstance(own := solution.family, Custom):
            listed = task.space.group.family
            if not (isinstance(listed, Custom) and listed.kernel == own.kernel):
                return "its kernel is not the config's"
        if reason := solution.supports(runner.device).reason:
            return f"cannot run: {reason}"

        def measure(job: Job) -> Outcome:
            return runner.sensed(job, runner.worker.measure(job, runner.method))

        is_barred = standings.is_disqualified(task.problem, solution.name)
        if not (is_barred or standings.searched(task.problem, solution.name, task.repeat)):
            outcome = runner.attempt(task, solution, measure, entry.time_us)
            runner.record(task, solution, "search", outcome)
        if (final := FinalRound(task, runner)).entrants:
            final.run()
        if failure := standings.failures.against(task.problem, solution.name):
            return f"{failure.status.replace('_', ' ')}: {failure.reason}"
        if not (now := runner.schedule.winner(task)) or now.solution != solution.name:
            return "it is not the best of the config's solutions"
        if (before_mj := self.energies_mj.get(task.problem)) and now.energy_mj:
            loss = now.energy_mj / before_mj - 1
            return HOLDS if holds(loss, entry.spread, now.spread) else f"{loss:.0%} more energy"
        return Finding.timed(entry, now.time_us or 0, now.spread).verdict
