"""`tune rank`."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.analysis.ranking import Ranked

_MARKS = {"=": "tied with other solutions", "?": "not confirmed"}


class By(StrEnum):
    time = "time"
    energy = "energy"
    edp = "edp"


def rank(
    folder: options.Folder,
    by: Annotated[By, typer.Option(case_sensitive=False, help="edp is energy times time.")],
    csv: Annotated[bool, typer.Option("--csv", help="Print every solution, as CSV.")] = False,
    full_names: options.FullNames = False,
) -> None:
    """Rank a run's solutions again by time, energy or their product. It measures nothing."""
    from tuner.analysis import ranking
    from tuner.reporting.folder import latest_set_aside

    problems = ranking.rank(folder, by.value)
    if csv:
        print(ranking.ranking_text(problems), end="")
    else:
        _print(f"Best by {by.value} in {folder}", problems, full_names)
    if left_out := sum(each.unmeasured for each in problems):
        print(f"Left out, with no energy reading: {counted(left_out, 'trial')}.", file=sys.stderr)
    if previous := latest_set_aside(folder):
        print(f"Left out, as from before --retune: the trials in {previous}.", file=sys.stderr)


def _print(title: str, problems: Sequence["Ranked"], full_names: bool) -> None:
    from tuner.cli.output import is_brief, number, print_table, table_name

    rows, used = [], set[str]()
    for each in problems:
        best = each.trials[0]
        remarks = {"=": f"tied with {each.tied}"} if each.tied else {}
        if best.solution not in each.confirmed:
            remarks["?"] = _MARKS["?"]
        name = table_name(best.solution, best.problem.type.name, full_names)
        if is_brief(full_names):
            name = f"{name} {''.join(remarks)}".rstrip()
            used.update(remarks)
        elif remarks:
            name += f" ({'; '.join(remarks.values())})"
        energy = number(best.energy_mj, 2), number(best.energy_error_mj, 2)
        rows.append((str(best.problem), number(best.time_us, 1), *energy, name))
    columns = "problem", ">us", ">mJ", ">+/-", "solution"
    print_table(title, columns, rows, spare=["+/-"] if is_brief(full_names) else [])
    for mark in sorted(used):
        print(mark, _MARKS[mark])
