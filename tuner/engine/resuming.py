"""A run rewrites a folder's winners from its journal, so the journal must still have them."""

from collections.abc import Container, Sequence
from contextlib import suppress
from pathlib import Path

from tuner.errors import InputError
from tuner.gemm.problem import Problem
from tuner.library.file import read_library
from tuner.library.runs import read_trials
from tuner.reporting.folder import LIBRARY, TRIALS, WINNERS
from tuner.reporting.trial import Trial
from tuner.reporting.winners import read_winners
from tuner.wording import counted

_Winner = tuple[Problem, str]  # with its solution

_ADVICE = (
    f"Restore {TRIALS}, or tune into another folder with -o and join the two with `tune merge`. "
    "--fresh discards the winners."
)


def require_journal(folder: Path, planned: Container[Problem]) -> None:
    held = _winners(folder)  # before the journal, which another run would write first
    trials = read_trials(folder)
    for name in LIBRARY, WINNERS:
        if not trials and name not in held and (folder / name).exists():
            raise InputError(
                f"{folder}: {name} is damaged, and {TRIALS} has no trial to rewrite it from. "
                f"{_ADVICE}"
            )
    searched, confirmed = (
        {(trial.problem, trial.solution) for trial in trials if trial.stage == stage}
        for stage in ("search", "confirm")
    )
    for name, winners in held.items():
        lost = {problem for problem, _ in winners - (searched & confirmed)}
        if lost and not _is_only_torn(folder, trials, lost, planned):
            state = "no longer has" if (folder / TRIALS).exists() else "is missing, and with it"
            raise InputError(
                f"{folder / TRIALS}: {state} the record of {counted(len(lost), 'winner')} in "
                f"{name}, such as that of {min(map(str, lost))}. A run would erase what it lacks. "
                f"{_ADVICE}"
            )


def _winners(folder: Path) -> dict[str, set[_Winner]]:
    """By file. One that is missing or damaged is left out, since a run mends that."""
    held = {}
    with suppress(InputError):
        entries = (entry for each in read_library(folder / LIBRARY) for entry in each.entries)
        held[LIBRARY] = {(entry.problem, entry.solution.name) for entry in entries}
    with suppress(InputError):
        held[WINNERS] = {
            (row.problem, row.solution) for row in read_winners(folder) if row.solution
        }
    return held


def _is_only_torn(
    folder: Path, trials: Sequence[Trial], lost: set[Problem], planned: Container[Problem]
) -> bool:
    """Whether the row that a crash tore is the one confirmation lost, which this run repeats."""
    if not trials or (folder / TRIALS).read_bytes().endswith(b"\n"):
        return False
    last = trials[-1]
    return last.stage != "search" and lost == {last.problem} and last.problem in planned
