"""A folder's library, with what its other files know of the same problems."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tuner.gemm.problem import Problem
from tuner.library.file import DeviceLibrary, library_path, read_library
from tuner.reporting.folder import RUN, TRIALS
from tuner.reporting.journal import Journal
from tuner.reporting.trial import Trial
from tuner.reporting.winners import read_counts


def read_trials(source: Path) -> list[Trial]:
    """Only a run's folder has any."""
    return Journal(source / TRIALS).read() if source.is_dir() else []


def by_problem(trials: Iterable[Trial]) -> defaultdict[Problem, list[Trial]]:
    grouped = defaultdict(list)
    for trial in trials:
        grouped[trial.problem].append(trial)
    return grouped


def read_results(
    source: Path, with_rivals: bool, trials: Iterable[Trial] | None = None
) -> list[DeviceLibrary]:
    """With each problem's count and, if asked, the time of every other solution that passed."""
    libraries = read_library(library_path(source))
    if not (source / RUN).is_file():  # then the library holds all that is known
        return libraries
    counts = read_counts(source)
    times: dict[Problem, dict[str, float]] = defaultdict(dict)
    for trial in (read_trials(source) if trials is None else trials) if with_rivals else ():
        if trial.passed and trial.time_us:
            known = times[trial.problem]
            known[trial.solution] = min(trial.time_us, known.get(trial.solution, math.inf))
    return [
        replace(
            library,
            entries=tuple(
                replace(e, count=counts.get(e.problem, 1), rivals=tuple(times[e.problem].items()))
                for e in library.entries
            ),
        )
        for library in libraries
    ]
