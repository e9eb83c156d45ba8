"""`tune rank`."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.analysis.ranking import Ranked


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
    from tuner.cli.output import print_table
    from tuner.reporting.folder import latest_set_aside

    problems = ranking.rank(folder, by.value)
    if csv:
        print(ranking.ranking_text(problems), end="")
    else:
        columns = "problem", ">us", ">mJ", ">+/-", "solution"
        rows = (_cells(each, full_names) for each in problems)
        print_table(f"Best by {by.value} in {folder}", columns, rows)
    if left_out := sum(each.unmeasured for each in problems):
        print(f"Left out, with no energy reading: {counted(left_out, 'trial')}.", file=sys.stderr)
    if previous := latest_set_aside(folder):
        print(f"Left out, as from before --retune: the trials in {previous}.", file=sys.stderr)


def _cells(ranked: "Ranked", full_names: bool) -> tuple[str, ...]:
    from tuner.cli.output import number, table_name

    best = ranked.trials[0]
    remarks = [f"tied with {ranked.tied}"] * bool(ranked.tied)
    remarks += ["not confirmed"] * (best.solution not in ranked.confirmed)
    name = table_name(best.solution, best.problem.type.name, full_names)
    figures = number(best.time_us, 1), number(best.energy_mj, 2), number(best.energy_error_mj, 2)
    return str(best.problem), *figures, f"{name} ({'; '.join(remarks)})" if remarks else name
