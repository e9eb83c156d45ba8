"""`tune show`."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.reporting.winners import WinnerRow

_TITLE = "Winners on {0.device}, driver {0.driver}, {0.cache} cache"
_FIGURES = (
    ("time_us", ">us", 1),
    ("gflops", ">GFLOP/s", 1),
    ("gbytes_per_s", ">GB/s", 1),
    ("clock_mhz", ">MHz", 0),
    ("power_w", ">W", 0),
    ("temperature_c", ">deg C", 0),
    ("energy_mj", ">mJ", 2),
)
_SPARE = ("mJ", "GB/s", "deg C", "MHz", "W", "GFLOP/s")


def show(
    folder: options.Folder,
    failures: Annotated[
        bool, typer.Option("--failures", help="List the trials that failed, with their IDs.")
    ] = False,
    trial: options.TrialId = None,
    source: Annotated[
        bool, typer.Option("--source", help="With --trial, print only its source.")
    ] = False,
    full_names: options.FullNames = False,
) -> None:
    """Print a run's winners, or one trial's parameters, source, build log and reason."""
    if trial is None and not (failures or source):
        return show_winners(folder, full_names)
    if failures == (trial is not None) or (failures and source):
        raise InputError("Give --failures alone, or --trial ID, perhaps with --source.")
    from tuner.cli import trials

    return (
        trials.show_failures(folder) if trial is None else trials.show_trial(folder, trial, source)
    )


def show_winners(folder: Path, full_names: bool = False) -> None:
    from tuner.reporting.folder import RUN, WINNERS, read_run
    from tuner.reporting.winners import read_winners

    if (folder / WINNERS).is_file() and not (folder / RUN).exists():  # as `tune merge` leaves it
        for title, group in itertools.groupby(read_winners(folder), _TITLE.format):
            _print(title, list(group), full_names)
        return
    record, rows = read_run(folder), read_winners(folder)
    partial = "" if record.complete else " (partial: the run has not finished)"
    if record.untried:
        partial = f" (the budget left {counted(record.untried, 'trial')} untried)"
    by_energy = record.objective == "energy"
    title = f"Winners{' by energy' * by_energy} on {record.device.name}"
    _print(f"{title}, {record.method.cache} cache{partial}", rows, full_names, by_energy)


def _print(
    title: str, rows: Sequence["WinnerRow"], full_names: bool, by_energy: bool = False
) -> None:
    from tuner.cli.output import is_brief, kernel_label, number, print_table, short_name

    def cells(row: "WinnerRow", solution: str) -> tuple[str, ...]:
        figures = (number(getattr(row, key), decimals) for key, _, decimals in _FIGURES)
        return str(row.problem), *figures, solution

    def in_full(row: "WinnerRow") -> str:
        name = short_name(row.solution, row.problem.type.name)
        return name + _remarks(row) or f"{row.validation}: {row.reason}"

    def in_brief(row: "WinnerRow") -> str:
        marks = "=" * bool(row.ties) + "!" * _is_throttled(row)
        label = kernel_label(row.solution, row.problem.type.name)
        return f"{label} {marks}".rstrip() or row.validation

    columns = ("problem", *(heading for _, heading, _ in _FIGURES), "solution")
    if not is_brief(full_names):
        print_table(title, columns, (cells(row, in_full(row)) for row in rows))
        return
    spare = [name for name in _SPARE if not (by_energy and name == "mJ")]
    print_table(title, columns, (cells(row, in_brief(row)) for row in rows), spare)
    if any(row.ties for row in rows):
        print("= tied with other solutions")
    if causes := {cause for row in rows if _is_throttled(row) for cause in row.throttle.split()}:
        print(f"! throttled: {', '.join(sorted(causes))}")
    for row in (row for row in rows if not row.solution):
        print(f"{row.problem}: {in_full(row)}")
    print("`tune show DIR --full-names` prints each solution's full name.")


def _is_throttled(row: "WinnerRow") -> bool:
    return row.throttle not in ("", "none")


def _remarks(row: "WinnerRow") -> str:
    remarks = []
    if ties := row.ties.split():
        remarks.append(f"tied with {len(ties)}")
    if _is_throttled(row):
        remarks.append(f"throttled: {row.throttle}")
    return f" ({'; '.join(remarks)})" if remarks else ""
