"""`tune show`."""

import itertools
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


def show(
    folder: options.Folder,
    failures: Annotated[
        bool, typer.Option("--failures", help="List the trials that failed, with their IDs.")
    ] = False,
    trial: options.TrialId = None,
    source: Annotated[
        bool, typer.Option("--source", help="With --trial, print only its source.")
    ] = False,
) -> None:
    """Print a run's winners, or one trial's parameters, source, build log and reason."""
    if trial is None and not (failures or source):
        return show_winners(folder)
    if failures == (trial is not None) or (failures and source):
        raise InputError("Give --failures alone, or --trial ID, perhaps with --source.")
    from tuner.cli import trials

    return (
        trials.show_failures(folder) if trial is None else trials.show_trial(folder, trial, source)
    )


def show_winners(folder: Path) -> None:
    from tuner.cli.output import print_table
    from tuner.reporting.folder import RUN, WINNERS, read_run
    from tuner.reporting.winners import read_winners

    columns = ("problem", *(title for _, title, _ in _FIGURES), "solution")
    if (folder / WINNERS).is_file() and not (folder / RUN).exists():  # as `tune merge` leaves it
        for title, group in itertools.groupby(read_winners(folder), _TITLE.format):
            print_table(title, columns, map(_cells, group))
        return
    record, rows = read_run(folder), read_winners(folder)
    partial = "" if record.complete else " (partial: the run has not finished)"
    if record.untried:
        partial = f" (the budget left {counted(record.untried, 'trial')} untried)"
    print_table(
        f"Winners{' by energy' * (record.objective == 'energy')} on {record.device.name}, "
        f"{record.method.cache} cache{partial}",
        columns,
        map(_cells, rows),
    )


def _cells(row: "WinnerRow") -> tuple[str, ...]:
    from tuner.cli.output import number, short_name

    return (
        str(row.problem),
        *(number(getattr(row, key), decimals) for key, _, decimals in _FIGURES),
        short_name(row.solution, row.problem.type.name) + _remarks(row)
        or f"{row.validation}: {row.reason}",
    )


def _remarks(row: "WinnerRow") -> str:
    remarks = []
    if ties := row.ties.split():
        remarks.append(f"tied with {len(ties)}")
    if row.throttle not in ("", "none"):
        remarks.append(f"throttled: {row.throttle}")
    return f" ({'; '.join(remarks)})" if remarks else ""
