"""`tune show`."""

import csv

from tuner.cli import options
from tuner.errors import InputError

_FIGURES = (
    ("time_us", ">us", 1),
    ("gflops", ">GFLOP/s", 1),
    ("clock_mhz", ">MHz", 0),
    ("power_w", ">W", 0),
    ("temperature_c", ">deg C", 0),
    ("energy_mj", ">mJ", 2),
)


def show(folder: options.Folder) -> None:
    """Print a run's winners."""
    from tuner.cli.output import number, print_table, short_name
    from tuner.gemm.problem import Problem
    from tuner.reporting.folder import WINNERS, read_run

    record = read_run(folder)
    try:
        with (folder / WINNERS).open(encoding="utf-8-sig", newline="") as file:
            rows = [
                (
                    str(Problem.from_record(row)),
                    *(number(float(row[key]), n) if row[key] else "" for key, _, n in _FIGURES),
                    short_name(row["solution"], row["problem_type"]) + _remarks(row)
                    or f"{row['validation']}: {row['reason']}",
                )
                for row in csv.DictReader(file)
            ]
    except (OSError, KeyError, TypeError, ValueError, AttributeError, csv.Error) as error:
        raise InputError(
            f"{folder / WINNERS}: missing, or not as it was written ({error}). Run `tune CONFIG` "
            "on this folder again to rewrite it."
        ) from None
    partial = "" if record["complete"] else " (partial: the run has not finished)"
    if untried := record.get("untried"):
        partial = f" (the budget left {untried} trials untried)"
    print_table(
        f"Winners{' by energy' * (record.get('objective') == 'energy')} on "
        f"{record['device'].get('name')}, {record['method'].get('cache')} cache{partial}",
        ("problem", *(title for _, title, _ in _FIGURES), "solution"),
        rows,
    )


def _remarks(row: dict[str, str]) -> str:
    remarks = []
    if ties := row.get("ties", "").split():
        remarks.append(f"tied with {len(ties)}")
    if (throttle := row.get("throttle", "")) not in ("", "none"):
        remarks.append(f"throttled: {throttle}")
    return f" ({'; '.join(remarks)})" if remarks else ""
