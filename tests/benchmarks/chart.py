"""Draws the workloads' ratios: `python tests/benchmarks/chart.py CHART.png BENCHMARK.json...`."""

import json
import statistics
import sys
from pathlib import Path

from matplotlib.figure import Figure

TITLES = {
    "single-skinny": "Six skinny problems, single",
    "single-deepbench": "DeepBench, single",
    "half-deepbench": "DeepBench, half",
    "half-llm": "llm.yaml, half",
}
TICKS = [0.7, 1, 1.5, 2, 3, 4]


def main(chart, *files):
    runs = [run for file in files for run in json.loads(Path(file).read_text())["benchmarks"]]
    rows = {run["param"]: run["extra_info"].get("rows") for run in runs}
    figure = Figure((9, 5.6), layout="constrained")
    panels = figure.subplots(2, 2, sharex=True, sharey=True)
    for axes, (name, title) in zip(panels.flat, TITLES.items(), strict=True):
        times = [row["time_us"] for row in rows[name]]
        ratios = [row["ratios"]["cuBLAS"] for row in rows[name]]
        mean = statistics.geometric_mean(ratios)
        axes.axhline(1, color="0.3", linewidth=0.8)
        axes.scatter(times, ratios, 18, ["#1f6fb2" if r >= 1 else "#d1661a" for r in ratios])
        axes.set(xscale="log", yscale="log")
        axes.set_title(f"{title}: geometric mean {mean:.2f}", fontsize=10, loc="left")
        axes.set_yticks(TICKS, map(str, TICKS))
        axes.minorticks_off()
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("The winner's time for a call, µs", fontsize=10)
    figure.supylabel("Speed as a multiple of cuBLAS's", fontsize=10)
    figure.savefig(chart, dpi=110)


if __name__ == "__main__":
    main(*sys.argv[1:])
