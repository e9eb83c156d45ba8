"""What passes between the coordinator and a device's station."""

from dataclasses import dataclass

from tuner.config.plan import Plan
from tuner.engine.builds import Build
from tuner.engine.runner import Terms
from tuner.engine.seat import Seat
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Totals
from tuner.reporting.trial import Trial


@dataclass(frozen=True)
class Commission:
    """All that a station needs of the run, users' kernels included. It reads no file of it."""

    plan: Plan  # with no problems
    strategies: tuple[str, ...]  # by group
    terms: Terms
    budget_s: float


@dataclass(frozen=True)
class Errand:
    """A turn."""

    group: int
    number: int
    repeat: int
    expected: int  # trials of its search, or 0 if it is only to be closed


@dataclass(frozen=True)
class Assignment:
    problem: Problem
    errands: tuple[Errand, ...]
    known: tuple[Trial, ...]  # its own so far, after what other problems have shown
    seconds: float


@dataclass(frozen=True)
class Rows:
    """They enter the journal together or not at all."""

    trials: tuple[Trial, ...]


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Ending:
    """Of an errand."""

    is_finished: bool
    is_solved: bool
    searched: frozenset[str]


@dataclass(frozen=True)
class Done:
    endings: tuple[Ending, ...]
    has_worked: bool
    skipped: str | None
    steps: Totals
    pipelines: Totals
    cached_builds: int
    closing_s: float  # the fixed part of a closing, as this station has found it


@dataclass(frozen=True)
class Arrived:
    seat: Seat


@dataclass(frozen=True)
class Gone:
    """The station takes no further part."""

    reason: str
    is_fault: bool = False  # it should not have been there at all
    has_left: bool = False  # its worker has, and another may come in its place


@dataclass(frozen=True)
class Dropped:
    """The station's process has died, and its next assignment starts another."""

    reason: str


# An exception is a bug, which the coordinator raises.
Message = Rows | Build | Notice | Done | Arrived | Gone | Dropped | Exception
