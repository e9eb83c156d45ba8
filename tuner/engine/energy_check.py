"""For `tune validate`: measuring again the energy of winners that were chosen by it."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from tuner.device.sustained import Sensing
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.observer import Observer
from tuner.engine.worker import Job, Outcome, Worker
from tuner.errors import DeviceError, InputError
from tuner.gemm.problem import Problem
from tuner.library.file import Entry
from tuner.reporting.folder import RUN, read_run
from tuner.reporting.winners import WinnerRow, read_winners
from tuner.search.ranking import LEAST_SAMPLES
from tuner.targets.device import DeviceInfo

# It holds unless it takes more by this much, plus three standard errors up to as much again.
_NOISE = 0.05


@dataclass(frozen=True)
class Energy:
    tuned_mj: float
    now_mj: float
    holds: bool

    @property
    def loss(self) -> float:
        """How much more it takes now, as a share of what it took."""
        return self.now_mj / self.tuned_mj - 1

    def verdict(self, of_time: str) -> str:
        more = f"uses {self.loss:.0%} more energy"
        return of_time if self.holds else more if of_time == "holds" else f"{of_time}, {more}"


@dataclass(frozen=True)
class EnergyCheck:
    sensing: Sensing
    rows: dict[tuple[Problem, str], WinnerRow]  # the winners that it checks
    lack: str = ""  # why it checks none, although they were chosen by energy

    @classmethod
    def of(cls, folder: Path, device: DeviceInfo, meter: str, observer: Observer) -> "EnergyCheck":
        """It checks none, and says why, unless it can read power as the run did."""
        if not ((folder / RUN).exists() and (record := read_run(folder)).objective == "energy"):
            if meter:
                observer.notice("The meter is not read: no run here chose its winners by energy.")
            return cls(Sensing(), {})
        then = record.method.sensing
        sensing = replace(then, trials="winners", meter=meter)
        if bool(meter) != bool(then.meter):
            lack = f"the run had --meter `{then.meter}`" if then.meter else "the run had no --meter"
        elif (slot := DeviceSlot.here(device, sensing)).fault:
            raise InputError(slot.fault)
        elif not slot.reads_power:
            lack = f"no sensor reads the power ({slot.caveat})"
        else:
            return cls(sensing, {(row.problem, row.solution): row for row in read_winners(folder)})
        observer.notice(f"The winners' energy is not checked: {lack}.")
        return cls(sensing, {}, lack)

    def sensed(self, worker: Worker, job: Job, timed: Outcome) -> Outcome:
        """With the middle one of a few sustained runs, unless the kernel fails in one."""
        if not (timed.timing and (job.problem, job.solution.name) in self.rows):
            return timed
        runs = []
        for _ in range(LEAST_SAMPLES):
            outcome = worker.sustain(job, timed.timing.time_us, self.sensing)
            if not outcome.sustained:
                return outcome
            if not outcome.sustained.energy_mj:
                raise DeviceError("The power sensor has stopped answering.")
            runs.append(outcome.sustained)
        runs.sort(key=lambda run: run.energy_mj or 0)
        return replace(timed, sustained=runs[len(runs) // 2])

    def judge(self, entry: Entry, outcome: Outcome) -> Energy | None:
        row, now = self.rows.get((entry.problem, entry.solution.name)), outcome.sustained
        if not (row and row.energy_mj and now and now.energy_mj):
            return None
        error = math.hypot(now.energy_error_mj or 0, row.energy_error_mj or 0) / row.energy_mj
        holds = now.energy_mj / row.energy_mj - 1 <= _NOISE + min(3 * error, _NOISE)
        return Energy(row.energy_mj, now.energy_mj, holds)
