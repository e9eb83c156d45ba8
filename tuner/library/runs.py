"""A folder's library, with what its other files know of the same problems."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tuner.errors import InputError
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.library.file import DeviceLibrary, Entry, library_path, read_library
from tuner.reporting.folder import RUN, TRIALS
from tuner.reporting.journal import Journal
from tuner.reporting.schema import DAMAGE, cause, refusing
from tuner.reporting.trial import Trial
from tuner.reporting.trial_check import TrialCheck
from tuner.reporting.winners import read_counts

_RESTORE = "Restore the file as it was written, or start again with --fresh."


def read_trials(source: Path) -> list[Trial]:
    """Only a run's folder has any."""
    if not (path := source / TRIALS).exists():
        return []
    if not path.is_file():
        raise InputError(f"{path}: is not a plain file. {_RESTORE}")
    trials, check = Journal(path).read(), TrialCheck()
    for line, trial in enumerate(trials, start=2):
        try:
            check(trial)
        except DAMAGE as error:
            raise InputError(f"{path}:{line}: damaged ({cause(error)}). {_RESTORE}") from None
    return trials


def by_problem(trials: Iterable[Trial]) -> defaultdict[Problem, list[Trial]]:
    grouped = defaultdict(list)
    for trial in trials:
        grouped[trial.problem].append(trial)
    return grouped


def require_valid(path: Path, solution: Solution) -> None:
    """Before its source is written for the device that is stored with it."""
    complaint = f"{path}: damaged: a {solution.family.name} solution cannot have run on"
    with refusing(f"{complaint} {solution.target.name}", "Restore the file as it was written."):
        # The kind of device decides whether it is selected, and not whether it has a source.
        target, kinds = solution.target, solution.family.runs_on
        target = target if target.kind in kinds else replace(target, kind=kinds[0])
        if reason := solution.supports(target).reason:
            raise ValueError(reason)


def read_results(
    source: Path, with_rivals: bool, trials: Iterable[Trial] | None = None
) -> list[DeviceLibrary]:
    """With each problem's count and, if asked, the time of every other solution that passed."""
    libraries = read_library(path := library_path(source))
    for library in libraries:
        for solution in dict.fromkeys(entry.solution for entry in library.entries):
            require_valid(path, solution)
    if not (source / RUN).is_file():  # then the library holds all that is known
        return libraries
    counts = read_counts(source)
    times: dict[Problem, dict[str, float]] = defaultdict(dict)
    for trial in (read_trials(source) if trials is None else trials) if with_rivals else ():
        if trial.passed and trial.time_us:
            known = times[trial.problem]
            known[trial.solution] = min(trial.time_us, known.get(trial.solution, math.inf))

    def completed(entry: Entry) -> Entry:
        rivals = tuple(times[entry.problem].items()) or entry.rivals
        return replace(entry, count=counts.get(entry.problem, 1), rivals=rivals)

    return [replace(each, entries=tuple(map(completed, each.entries))) for each in libraries]
