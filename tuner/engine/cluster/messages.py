"""What passes between the coordinator and a device's runner."""

from dataclasses import dataclass

from tuner.config.plan import Plan
from tuner.engine.builds import Build
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.runner import RunSettings
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Totals
from tuner.reporting.trial import Trial


@dataclass(frozen=True)
class RunSpec:
    """All that a runner needs of the run, users' kernels included. It reads no file of it."""

    plan: Plan  # with no problems
    strategies: tuple[str, ...]  # by group
    settings: RunSettings
    budget_s: float


@dataclass(frozen=True)
class TaskRef:
    group: int
    number: int
    repeat: int
    expected: int  # trials of its search, or 0 if it is only to be finalised


@dataclass(frozen=True)
class Assignment:
    problem: Problem
    tasks: tuple[TaskRef, ...]
    trials: tuple[Trial, ...]  # its own so far
    failures: tuple[Trial, ...]  # that bar solutions from other problems too
    hints: tuple[Trial, ...]  # the leaders of similar problems
    seconds: float
    is_refining: bool = False


@dataclass(frozen=True)
class Done:
    results: tuple[tuple[bool, bool], ...]  # whether each task is exhausted, and is solved
    has_worked: bool
    skipped: str | None
    steps: Totals
    pipelines: Totals
    cached_builds: int
    finalisations_s: tuple[float, ...]


@dataclass(frozen=True)
class Gone:
    """The runner takes no further part."""

    reason: str
    is_fault: bool = False  # it should not have been there at all
    has_left: bool = False  # its worker has, and another may come in its place


@dataclass(frozen=True)
class Dropped:
    """The runner's process has died, and its next assignment starts another."""

    reason: str


# Text is a notice, a slot has just arrived, and an exception is a bug that the coordinator raises.
Message = Trial | Build | str | Done | DeviceSlot | Gone | Dropped | Exception
