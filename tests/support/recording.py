"""An exhaustive GPU run, kept as a table, and searches replayed over it.

To record it again, tune `space.yaml`, then run `python -m tests.support.recording DIR`.
"""

import json
import sys
from collections import deque
from functools import cache
from pathlib import Path

import pandas as pd

from tuner.config.plan import load_plan
from tuner.search.enumerator import enumerate_solutions
from tuner.targets.stored import restore_device

FOLDER = Path(__file__).parent.parent / "benchmarks/recordings"
CONFIG, TABLE, DEVICE = FOLDER / "space.yaml", FOLDER / "h200.csv", FOLDER / "h200.json"
FILES = Path(__file__), CONFIG, TABLE, DEVICE  # all that a replay depends on


def short_name(solution):
    return solution.split("_tiled_")[1]


def record(folder):
    """A row per solution, and a column of microseconds per problem. A failure is an empty cell."""
    searched = pd.read_csv(folder / "trials.csv").query("stage == 'search'")
    sizes = searched[["m", "n", "k"]].astype(str).agg("x".join, axis=1)
    searched = searched.assign(solution=searched.solution.map(short_name), sizes=sizes)
    table = searched.pivot(index="solution", columns="sizes", values="time_us")
    table[[problem.sizes for problem in problems()]].round(2).to_csv(TABLE)
    device = json.loads((folder / "run.json").read_text())["device"]
    DEVICE.write_text(json.dumps(device | {"uuid": None, "pci_address": None}, indent=1) + "\n")


def problems():
    return list(load_plan(CONFIG).groups[0].problems)


@cache
def space():
    device = restore_device(json.loads(DEVICE.read_text()))
    return enumerate_solutions(load_plan(CONFIG).groups[0], device)


@cache
def times_us(problem):
    """By solution."""
    column = pd.read_csv(TABLE, index_col="solution")[problem.sizes].fillna(float("inf"))
    return {each.name: column[short_name(each.name)] for each in space().solutions}


def replay(strategy, times, trials, builders=16):
    """The times that it meets, in order. As on a GPU, its queue is never shorter than the pool."""
    queue, met = deque(), []
    while len(met) < trials and (queue or not strategy.finished):
        if len(queue) <= builders and not strategy.finished:
            queue += strategy.propose(builders + builders // 4 + 1 - len(queue))
        if queue:
            met.append(times[(solution := queue.popleft()).name])
            strategy.tell(solution, met[-1])
    return met


if __name__ == "__main__":
    record(Path(sys.argv[1]))
