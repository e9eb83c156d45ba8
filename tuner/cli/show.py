"""`tune show`."""

import itertools
from pathlib import Path
from typing import Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError
from tuner.wording import counted

_TITLE = "Winners on {device}, driver {driver}, {cache} cache"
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
        titled = read_winners(folder, lambda row: (_TITLE.format_map(row), _cells(row)))
        for title, group in itertools.groupby(titled, lambda pair: pair[0]):
            print_table(title, columns, (cells for _, cells in group))
        return
    record = read_run(folder)
    rows = read_winners(folder, _cells)
    partial = "" if record["complete"] else " (partial: the run has not finished)"
    if untried := record.get("untried"):
        partial = f" (the budget left {counted(untried, 'trial')} untried)"
    print_table(
        f"Winners{' by energy' * (record.get('objective') == 'energy')} on "
        f"{record['device'].get('name')}, {record['method'].get('cache')} cache{partial}",
        columns,
        rows,
    )


def _cells(row: dict[str, str]) -> tuple[str, ...]:
    from tuner.cli.output import number, short_name
    from tuner.gemm.problem import Problem

    row = {"gbytes_per_s": ""} | row  # earlier formats lack it
    return (
        str(Problem.from_record(row)),
        *(number(float(row[key]), n) if row[key] else "" for key, _, n in _FIGURES),
        short_name(row["solution"], row["problem_type"]) + _remarks(row)
        or f"{row['validation']}: {row['reason']}",
    )


def _remarks(row: dict[str, str]) -> str:
    remarks = []
    if ties := row.get("ties", "").split():
        remarks.append(f"tied with {len(ties)}")
    if (throttle := row.get("throttle", "")) not in ("", "none"):
        remarks.append(f"throttled: {throttle}")
    return f" ({'; '.join(remarks)})" if remarks else ""
