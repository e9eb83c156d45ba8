"""`tune offload`."""

import math
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError, TunerError

if TYPE_CHECKING:
    from tuner.analysis.offloading import Offloading, Row

_FIGURES = (
    ("cpu_us", ">CPU us", 1),
    ("kernel_us", ">kernel us", 1),
    ("with_copies_us", ">with copies us", 1),
    ("cpu_over_kernel", ">CPU / kernel", 2),
    ("cpu_over_with_copies", ">CPU / with copies", 2),
    ("with_copies_over_kernel", ">with copies / kernel", 2),
)


def offload(
    folder: options.Folder,
    threshold: Annotated[
        float, typer.Option(metavar="RATIO", help="Above this, the device is much better.")
    ] = 1.07,
    ck: Annotated[bool, typer.Option("--ck", help="Write Collective Knowledge's JSON.")] = False,
    rounds: options.Rounds = None,
    device: options.Device = None,
    timeout: options.ProblemTimeout = None,
) -> None:
    """Time the host's BLAS, the kernel alone, and the kernel with copies both ways."""
    from tuner.analysis import offload as analysis
    from tuner.analysis.offloading import FILES
    from tuner.cli.output import print_table
    from tuner.cli.progress import Lines

    if not 0 < threshold < math.inf:
        raise InputError(f"--threshold is {threshold:g}, but must be above 0, such as 1.07.")
    try:
        found = analysis.offload(folder, threshold, ck, device, rounds, timeout, Lines())
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        raise typer.Exit(130) from None
    verdicts = "much better alone", "much better with copies"
    print_table(
        f"{found.device.name} against {found.host}. Much better is above {threshold:g}.",
        ("problem", *(title for _, title, _ in _FIGURES), *verdicts, "remark"),
        (_cells(found, row) for row in found.rows),
    )
    for each in found.break_evens():
        print(each)
    table, _, ck_file = FILES.paths(folder, found.partial)
    print(f"The figures are in {table}{f' and {ck_file}' * ck}", file=sys.stderr)
    if found.failure:
        raise TunerError(f"{found.failure}. The table says why.")


def _cells(found: "Offloading", row: "Row") -> list[str]:
    from tuner.analysis.offloading import WAYS
    from tuner.cli.output import number

    figures = found.figures(row)
    verdicts = (figures.get(f"much_better_{way}") for way in WAYS)
    return [
        str(row.problem),
        *(number(figures.get(key), decimals) for key, _, decimals in _FIGURES),
        *("" if verdict is None else "yes" if verdict else "no" for verdict in verdicts),
        row.times.remark if row.times else f"error: {row.error}",
    ]
