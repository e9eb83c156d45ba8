"""`tune compare`."""

import itertools
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tuner.cli import options
from tuner.errors import TunerError

if TYPE_CHECKING:
    from tuner.analysis.comparison import Comparison, Row


class CacheState(StrEnum):
    warm = "warm"
    cold = "cold"


def compare(
    folder: options.Folder,
    peer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="cuBLAS, CLBlast or NumPy (all installed), or untuned: the library as shipped. "
            "Repeat it for several.",
        ),
    ] = None,
    clblast: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="CLBlast's tuned parameters. Repeat it for several."),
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
    from tuner.analysis.comparison import FILES
    from tuner.cli.progress import Lines

    state: Any = cache and cache.value
    given = analysis.Options(peer or (), clblast or (), device, state, rounds, timeout, seed or 0)
    try:
        comparison = analysis.compare(folder, given, Lines())
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        raise typer.Exit(130) from None
    _print_rows(comparison)
    _print_summary(comparison)
    print(f"The figures are in {FILES.paths(folder, comparison.partial)[0]}", file=sys.stderr)
    if comparison.failure:
        raise TunerError(f"{comparison.failure}. The table says why.")


def _print_rows(comparison: "Comparison") -> None:
    from tuner.analysis.comparison import LEGEND
    from tuner.cli.output import number, print_table

    def cells(row: "Row") -> list[str]:
        time_us = row.ours.timing.time_us if row.ours.timing else None
        amounts = row.problem.flops, row.problem.bytes_moved
        line = [str(row.problem), str(row.count), number(time_us, 1)]
        line += (number(time_us and amount / time_us / 1000, 1) for amount in amounts)
        for name in comparison.versions:
            times = row.times_us(name)
            line += number(times and times[1], 1), row.ratio_text(name)
        reasons = (f"{name}: {each.reason}" for name, each in row.peers.items() if each.reason)
        why = f"the winner: {row.ours.reason}" if row.ours.reason else "; ".join(reasons)
        return [*line, " ".join(why.split())]

    theirs = (title for name in comparison.versions for title in (f">{name} us", ">ratio"))
    print_table(
        f"On {comparison.device.name}, {comparison.cache} cache. Above 1, the winner is faster.",
        ("problem", ">count", ">us", ">GFLOP/s", ">GB/s", *theirs, "not compared"),
        map(cells, comparison.rows),
        spare=("GB/s", "GFLOP/s"),
    )
    notes: dict[str, None] = {}
    marks = {row.ratio_text(name)[:1] for row in comparison.rows for name in comparison.versions}
    if legend := [f"{mark} {meaning}.\n" for mark, meaning in LEGEND.items() if mark in marks]:
        print("".join(legend))
    for name, row in itertools.product(comparison.versions, comparison.rows):
        if plain := name in row.peers and row.peers[name].stand_in:
            notes[f"{name} has no {row.problem.type}, so it was timed on plain {plain}.\n"] = None
    print("".join(notes), end="\n" * bool(notes))


def _print_summary(comparison: "Comparison") -> None:
    from tuner.analysis.comparison import Summary
    from tuner.analysis.peers.untuned import UNTUNED
    from tuner.cli.output import number, print_table

    rows = []
    for name, version in comparison.versions.items():
        if each := Summary.of(comparison.rows, name):
            ratios = each.geometric_mean, each.total_ratio, each.lowest, each.highest
            counts = map(str, (each.problems, each.losses, each.within_noise))
            rows.append((f"{name} {version}", *counts, *(number(ratio, 2) for ratio in ratios)))
    titles = ["problems", "losses", "within the noise"]
    titles += "geometric mean", "total by count", "lowest", "highest"
    if rows:
        print_table("Ratios", ("peer", *(f">{title}" for title in titles)), rows)
    if (each := Summary.of(comparison.rows, UNTUNED)) and each.total_ratio:
        before, after = number(each.peer_total_us, 1), number(each.total_us, 1)
        print(f"All calls, by count: {before} us untuned, {after} us tuned.")
