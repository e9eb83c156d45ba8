"""`tune compare`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tuner.cli import options

if TYPE_CHECKING:
    from tuner.analysis.comparison import Comparison, Row


class CacheState(StrEnum):
    warm = "warm"
    cold = "cold"


def compare(
    folder: options.Folder,
    peer: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="cuBLAS, CLBlast or NumPy. Default: all installed."),
    ] = None,
    clblast: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="CLBlast's tuned parameters.")
    ] = None,
    cache: Annotated[
        CacheState | None, typer.Option(case_sensitive=False, help="Default: as it was tuned.")
    ] = None,
    rounds: options.Rounds = None,
    device: options.Device = None,
    timeout: options.ProblemTimeout = None,
    seed: options.Seed = None,
) -> None:
    """Time each winner beside cuBLAS, CLBlast and NumPy, whichever are installed."""
    from tuner.analysis import compare as analysis
    from tuner.cli.progress import Lines
    from tuner.reporting.folder import COMPARISON

    state: Any = cache and cache.value
    given = analysis.Options(peer or (), clblast or (), device, state, rounds, timeout, seed or 0)
    try:
        comparison = analysis.compare(folder, given, Lines())
    except KeyboardInterrupt:
        print(f"Interrupted. Any finished problems are in {folder / COMPARISON}.", file=sys.stderr)
        raise typer.Exit(130) from None
    _print_rows(comparison)
    _print_summary(comparison)
    print(f"The figures are in {folder / COMPARISON}", file=sys.stderr)
    if any(row.ours.reason for row in comparison.rows):
        raise typer.Exit(1)


def _print_rows(comparison: "Comparison") -> None:
    from tuner.cli.output import number, print_table

    def cells(row: "Row") -> list[str]:
        time_us = row.ours.timing.time_us if row.ours.timing else None
        amounts = row.problem.flops, row.problem.bytes_moved
        line = [str(row.problem), str(row.count), number(time_us, 1)]
        line += (number(time_us and amount / time_us / 1000, 1) for amount in amounts)
        for name in comparison.versions:
            times = row.times_us(name)
            line += number(times and times[1], 1), number(row.ratio(name), 2)
        reasons = (f"{name}: {each.reason}" for name, each in row.peers.items() if each.reason)
        why = f"the winner: {row.ours.reason}" if row.ours.reason else "; ".join(reasons)
        return [*line, " ".join(why.split())]

    theirs = (title for name in comparison.versions for title in (f">{name} us", ">ratio"))
    print_table(
        f"On {comparison.device.name}, {comparison.cache} cache. Above 1, the winner is faster.",
        ("problem", ">count", ">us", ">GFLOP/s", ">GB/s", *theirs, "not compared"),
        map(cells, comparison.rows),
    )


def _print_summary(comparison: "Comparison") -> None:
    from tuner.analysis.comparison import Summary
    from tuner.cli.output import number, print_table

    rows = []
    for name, version in comparison.versions.items():
        if each := Summary.of(comparison.rows, name):
            ratios = each.geometric_mean, each.total_ratio, each.lowest, each.highest
            counts = str(each.problems), str(each.losses)
            rows.append((f"{name} {version}", *counts, *(number(ratio, 2) for ratio in ratios)))
    titles = "problems", "losses", "geometric mean", "total by count", "lowest", "highest"
    if rows:
        print_table("Ratios", ("peer", *(f">{title}" for title in titles)), rows)
