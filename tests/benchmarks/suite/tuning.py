"""How fast a run is, and how well its figures repeat. Runs are timed whole, from outside."""

import importlib.metadata
import statistics

import pandas as pd
import yaml

from tests.benchmarks import configs, processes
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import REPOSITORY, Piece
from tests.benchmarks.processes import python, tune
from tests.support import recording

SQUARE = {"Exact": [4096, 4096, 4096]}
SINGLE = {"ProblemType": {"DataType": "s", "TransposeB": False}, "ProblemSizes": [SQUARE]}
MANY_CANDIDATES = SINGLE | {
    "ForkParameters": {
        "WorkGroup": [[8, 8, 1], [8, 16, 1], [16, 8, 1], [16, 8, 2], [16, 16, 1]],
        "ThreadTile": [[4, 4], [8, 4], [8, 8], [16, 8]],
        "DepthU": [8, 16],
        "GlobalReadVectorWidth": [1, 4],
        "PrefetchGlobalRead": [1, 2],
        "AsyncCopy": [0, 2],
    },
    "Search": {"Strategy": "exhaustive"},
    "GlobalParameters": {"HardwareMonitor": False},
}
REPEATED = SINGLE | {
    "ProblemSizes": [SQUARE, {"Exact": [2047, 2049, 1021]}],
    "ForkParameters": {
        "WorkGroup": [[8, 8, 1], [16, 8, 1], [16, 16, 1]],
        "ThreadTile": [[8, 8], [16, 8]],
        "DepthU": [8],
        "GlobalReadVectorWidth": [1, 4],
    },
}

# Odd, so that no part gets only one value of a parameter that has two.
PARTS = 3
LEAST_CANDIDATES, BUDGET_S = 300, 19


def candidates(folder, kind, part):
    """Kernel Tuner gets a part of the space. We are timed beside each part, as hosts differ."""
    ours = tune(folder, kind, MANY_CANDIDATES, cold=True)
    words = "tests.support.kernel_tuner_run", folder / "config.yaml", kind, part, PARTS
    count, their_s = map(float, python(*words, cold=True)[1].split()[-2:])
    assert len(ours.searched) >= LEAST_CANDIDATES
    assert count == len(ours.searched[part::PARTS])
    figures = {"candidates": len(ours.searched), "seconds": ours.seconds}
    figures |= {"peer_candidates": int(count), "peer_seconds": their_s}
    peer = f"Kernel Tuner {importlib.metadata.version('kernel_tuner')}"
    return {f"part {part + 1}": figures | {"peer": peer}}


def _rates(rows):
    count = sum(row["peer_candidates"] for row in rows.values())
    our_s = statistics.mean(row["seconds"] for row in rows.values())
    their_s = sum(row["peer_seconds"] for row in rows.values())
    rates = {"a_second": count / our_s, "peer_a_second": count / their_s}
    return {"all": {"candidates": count, **rates, "ratio": their_s / our_s}}


def time_to_a_winner(folder, kind, space):
    """Against the best of the recorded exhaustive run, timed again."""
    problem = next(each for each in recording.problems() if each.m == 4096)
    times = recording.times_us(problem)
    best = min(recording.space().solutions, key=lambda each: times[each.name])
    only_it = {"ForkParameters": {name: [value] for name, value in best.parameters.items()}}
    best_us = tune(folder, kind, SINGLE | only_it).winners.time_us.item()
    forks = yaml.safe_load(recording.CONFIG.read_text())["ForkParameters"]
    config = SINGLE | ({"ForkParameters": forks} if space == "recorded" else {})
    run = tune(folder, kind, config, "--budget", BUDGET_S, cold=True)
    figures = {"budget_s": BUDGET_S, "seconds": run.seconds, "trials": len(run.searched)}
    return {space: figures | {"of_best_time": run.winners.time_us.item() / best_us}}


def five_runs(folder, kind):
    runs = [tune(folder, kind, REPEATED, "--seed", seed).winners for seed in range(5)]
    return {
        "x".join(map(str, sizes)): {
            "apart": winners.time_us.max() / winners.time_us.min() - 1,
            "winners": winners.solution.nunique(),
            "throttling": ", ".join(sorted(set(winners.throttle.fillna("unknown")))),
        }
        for sizes, winners in pd.concat(runs).groupby(["m", "n", "k"], sort=False)
    }


def first_run(folder, kind, config):
    """The README's command."""
    return {"sgemm": {"seconds": tune(folder, kind, config, cold=True).seconds}}


def _piece(name, planned_s, function, *arguments, needs=(), inputs=()):
    about = {"needs": needs, "inputs": (processes.SOURCE, *inputs)}
    return Piece(name, "gpu", planned_s, function, ("gpu", *arguments), **about)


_PEER = {"needs": ("kernel_tuner",), "inputs": (REPOSITORY / "tests/support/kernel_tuner_run.py",)}

BENCHMARKS = {
    "candidates": Benchmark(
        [_piece(f"candidates-{i + 1}", 200, candidates, i, **_PEER) for i in range(PARTS)],
        [Target("all", "ratio", 7, 12)],
        _rates,
    ),
    "to_a_winner": Benchmark(
        [
            _piece(f"to-a-winner-{space}", 50, time_to_a_winner, space, inputs=recording.FILES)
            for space in ("default", "recorded")
        ],
        [
            Target("*", "seconds", 60, 20, bound="at most"),
            Target("*", "of_best_time", 1.03, bound="at most"),
        ],
    ),
    "five_runs": Benchmark(
        [_piece("five-runs", 130, five_runs)], [Target("*", "apart", 0.03, 0.01, bound="at most")]
    ),
    "first_run": Benchmark([_piece("first-run", 60, first_run, configs.shipped("sgemm"))]),
}
