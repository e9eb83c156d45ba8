"""The report's charts. Each is an image's address, or None if there is nothing to draw."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from matplotlib import ticker
from matplotlib.axes import Axes

from tuner.analysis.report.drawing import (
    COLOURS,
    GREY,
    HALF,
    WIDE,
    compact,
    logarithmic,
    picture,
    significant,
)
from tuner.analysis.report.findings import Winner
from tuner.analysis.report.search import Effect
from tuner.reporting.trial import Trial

# Up to this many problems are named one by one.
_MOST_BARS = 20
_MOST_CURVES = 60
_MOST_EFFECTS = 10
_LONGEST_LABEL = 48
_PEER_MARKERS = "x+12"

Colours = Mapping[str, str]  # by a data type's label


def type_colours(winners: Sequence[Winner]) -> Colours:
    """For all of a report's charts, whichever winners each one shows."""
    labels = dict.fromkeys(winner.problem.type.precision.label for winner in winners)
    return dict(zip(labels, itertools.cycle(COLOURS)))


def _by_type(
    winners: Sequence[Winner], colours: Colours
) -> Iterator[tuple[str, str, list[Winner]]]:
    """Each data type's label, its colour and its winners."""
    grouped = defaultdict(list)
    for winner in winners:
        grouped[winner.problem.type.precision.label].append(winner)
    return ((label, colour, grouped[label]) for label, colour in colours.items() if grouped[label])


def _dot_size(count: int) -> int:
    return 36 if count < 50 else 12


def _cut(label: object) -> str:
    text = str(label)
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"


def _gflops(winner: Winner, peer: str | None = None) -> float:
    """Beside a peer's, a winner's is from the same race."""
    own_us = winner.compared_us or winner.figures["time_us"]
    return winner.problem.flops / (winner.peers_us[peer] if peer else own_us) / 1000


def speed(winners: Sequence[Winner], peers: Sequence[str], colours: Colours) -> str | None:
    ordered = sorted((w for w in winners if w.problem.flops), key=lambda w: w.problem.flops)

    def bars(axes: Axes) -> None:
        height = 0.8 / (1 + len(peers))
        for i, (peer, colour) in enumerate(zip([None, *peers], COLOURS, strict=False)):
            rows = [(y, w) for y, w in enumerate(ordered) if not peer or peer in w.peers_us]
            speeds = [_gflops(w, peer) for _, w in rows]
            places = [y - 0.4 + (i + 0.5) * height for y, _ in rows]
            label = (peer or "gemm-tuner") if peers else None
            drawn = axes.barh(places, speeds, height * 0.9, color=colour, label=label)
            axes.bar_label(drawn, list(map(significant, speeds)), padding=3, fontsize=8.5)
        axes.set_yticks(range(len(ordered)), [_cut(w.problem) for w in ordered])
        axes.set(xlabel="GFLOP/s", ylim=(len(ordered) - 0.4, -0.6), xmargin=0.08)
        axes.xaxis.set_major_formatter(ticker.FuncFormatter(lambda value, _: compact(value)))
        axes.grid(False, axis="y")

    def dots(axes: Axes) -> None:
        size = _dot_size(len(ordered))
        for peer, marker in zip(peers, _PEER_MARKERS, strict=False):
            timed = [w for w in ordered if peer in w.peers_us]
            flops, speeds = [w.problem.flops for w in timed], [_gflops(w, peer) for w in timed]
            axes.scatter(flops, speeds, size, GREY, marker=marker, lw=1, label=peer)
        for label, colour, group in _by_type(ordered, colours):
            flops, speeds = [w.problem.flops for w in group], list(map(_gflops, group))
            axes.scatter(flops, speeds, size, colour, alpha=0.8, lw=0, label=f"gemm-tuner, {label}")
        axes.set(xlabel="FLOP in a call", ylabel="GFLOP/s")
        logarithmic(axes, "xy")

    if len(ordered) > _MOST_BARS:
        return picture(dots, WIDE, 4.2)
    rows = len(ordered) * (0.12 + 0.17 * (1 + len(peers)))
    return picture(bars, WIDE, 0.7 + 0.3 * bool(peers) + rows) if ordered else None


def ratios(winners: Sequence[Winner], peers: Sequence[str]) -> str | None:
    """Where there are too many problems to name."""

    def draw(axes: Axes) -> None:
        for peer, colour in zip(peers, COLOURS[1:], strict=False):
            found = sorted(filter(None, (winner.ratio(peer) for winner in winners)))
            axes.plot(range(1, len(found) + 1), found, ".-", color=colour, label=peer)
        axes.axhline(1, color="black", lw=0.8)
        axes.set(xlabel="problems, from the lowest ratio", ylabel="the peer's time over ours")
        logarithmic(axes, "y")

    return picture(draw, WIDE, 3.2) if peers and len(winners) > _MOST_BARS else None


def roofline(winners: Sequence[Winner], colours: Colours, is_wide: bool) -> str | None:
    def intensity(winner: Winner) -> float:
        return winner.problem.flops / winner.problem.bytes_moved

    def draw(axes: Axes) -> None:
        for label, colour, group in _by_type(shown, colours):
            measured = [w.ceilings for w in group if w.ceilings]
            peak = max([c.gflops for c in measured] or [w.figures["gflops"] for w in group])
            rates = [c.memory_gbytes_per_s for c in measured]
            rate = max(rates or [w.figures["gbytes_per_s"] for w in shown])
            ridge, xs = peak / rate, list(map(intensity, shown))
            ends = min(*xs, ridge) / 2, ridge, max(*xs, ridge) * 2
            roof = [min(x * rate, peak) for x in ends]
            axes.plot(ends, roof, "-" if measured else "--", color=colour, lw=1.2)
            points = list(map(intensity, group)), [w.figures["gflops"] for w in group]
            least = "" if measured else "at least "
            name = f"{label}: {least}{significant(peak)} GFLOP/s and {significant(rate)} GB/s"
            axes.scatter(*points, _dot_size(len(shown)), colour, alpha=0.8, lw=0, label=name)
        axes.set(xlabel="FLOP for each byte", ylabel="GFLOP/s")
        logarithmic(axes, "xy")

    shown = [winner for winner in winners if winner.problem.flops]
    return picture(draw, WIDE if is_wide else HALF, columns=1 + 2 * is_wide) if shown else None


def progress(curves: Sequence[Sequence[float]]) -> str | None:
    def draw(axes: Axes) -> None:
        longest = max(map(len, curves))
        counts = np.unique(np.geomspace(1, longest, 200).round().astype(int))
        table = np.array([[100 * c[min(n, len(c)) - 1] for n in counts] for c in curves])
        if len(curves) > 1:
            some = table[:: -(-len(table) // _MOST_CURVES)]
            lines = axes.step(counts, some.T, where="post", color=GREY, lw=0.7, alpha=0.5)
            lines[0].set_label("a problem")
        label = "the median" if len(curves) > 1 else None
        marker = "o" if longest == 1 else ""
        middle = np.median(table, axis=0)
        axes.step(counts, middle, where="post", color=COLOURS[0], lw=2, marker=marker, label=label)
        axes.set(xlabel="trials on the problem", ylabel="best speed so far, % of the final")
        axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True, min_n_ticks=1))
        if longest > 200:
            logarithmic(axes, "x")

    return picture(draw, HALF) if curves else None


def effects(found: Sequence[Effect]) -> str | None:
    def draw(axes: Axes) -> None:
        places = np.arange(len(top))
        for shift, key, label, colour in (
            (-0.2, "worst", "with its worst value", COLOURS[0]),
            (0.2, "second", "with its second best", COLOURS[5]),
        ):
            losses = [100 * getattr(each, key) for each in top]
            axes.barh(places + shift, losses, 0.38, color=colour, label=label)
        axes.set_yticks(places, [_cut(f"{e.family[:16]}: {e.parameter[:24]}") for e in top])
        axes.set(xlabel="% slower", ylim=(max(len(top), 4) - 0.4, -0.6))
        axes.grid(False, axis="y")

    top = found[:_MOST_EFFECTS]
    return picture(draw, HALF) if top else None


def energy(winners: Sequence[Winner], trials: Sequence[Trial], colours: Colours) -> str | None:
    def draw(axes: Axes) -> None:
        if others:
            xs, ys = np.array(others).T
            axes.scatter(xs, ys, 10, GREY, alpha=0.6, lw=0, label="other solutions")
        for label, colour, group in _by_type(shown, colours):
            times, energies = ([w.figures[key] for w in group] for key in ("time_us", "energy_mj"))
            axes.scatter(times, energies, _dot_size(len(shown)), colour, lw=0, label=label)
        axes.set(xlabel="µs a call", ylabel="mJ a call")
        if len(shown) > 1:
            logarithmic(axes, "xy")

    shown = [winner for winner in winners if winner.figures.get("energy_mj")]
    won = {(winner.problem, winner.solution) for winner in shown}
    sensed = {(t.problem, t.solution): (t.time_us, t.energy_mj) for t in trials if t.energy_mj}
    others = [point for key, point in sensed.items() if key not in won]
    return picture(draw, HALF, columns=4) if shown else None


def offload(winners: Sequence[Winner], threshold: float) -> str | None:
    def draw(axes: Axes) -> None:
        flops, size = [flops for flops, _ in rows], _dot_size(len(rows))
        for key, label, colour in (
            ("cpu_over_kernel", "the kernel alone", COLOURS[0]),
            ("cpu_over_with_copies", "with copies", COLOURS[1]),
        ):
            axes.scatter(flops, [each[key] for _, each in rows], size, colour, lw=0, label=label)
        axes.axhline(threshold, color="black", lw=0.8, label=f"much better, above {threshold:g}")
        axes.set(xlabel="FLOP in a call", ylabel="the CPU's time over the device's")
        logarithmic(axes, "xy")

    timed = [(w.problem.flops, w.offload.times) for w in winners if w.offload]
    rows = [(n, times.figures(threshold)) for n, times in timed if n and times and times.cpu_us]
    return picture(draw, WIDE, 3.2) if rows else None
