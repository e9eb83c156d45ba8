"""The chart of the workloads' ratios."""

import math

from matplotlib.figure import Figure

TICKS = [0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 6, 10]


def draw(folder, name, title, workloads):
    """A panel for each workload's rows, by its title. Returns the file's name, for a link."""
    height = math.ceil(len(workloads) / 2)
    figure = Figure((9, 2.8 * height), layout="constrained")
    panels = figure.subplots(height, 2, sharex=True, sharey=True)
    for axes, (workload, rows) in zip(panels.flat, workloads.items(), strict=False):
        problems = [row for row in rows.values() if "time_us" in row]
        times, ratios = ([row[key] for row in problems] for key in ("time_us", "ratio"))
        axes.axhline(1, color="0.3", linewidth=0.8)
        axes.scatter(times, ratios, 18, ["#1f6fb2" if r >= 1 else "#d1661a" for r in ratios])
        axes.set(xscale="log", yscale="log")
        mean = rows["all"]["mean"]
        axes.set_title(f"{workload}: geometric mean {mean:.2f}", fontsize=10, loc="left")
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    low, high = axes.get_ylim()  # the panels share it
    ticks = [tick for tick in TICKS if low <= tick <= high]
    axes.set_yticks(ticks, map(str, ticks))
    axes.minorticks_off()
    figure.suptitle(title, fontsize=10)
    figure.supxlabel("The winner's time for a call, µs", fontsize=10)
    figure.supylabel("Speed as a multiple of cuBLAS's", fontsize=10)
    figure.savefig(folder / name, dpi=110)
    return name
