"""How near each strategy comes to the optimum of a recorded exhaustive run. It needs no GPU."""

import itertools
import json
import random
import warnings
from functools import partial

import numpy as np
import pytest

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import Piece
from tests.support import recording
from tuner.families.base import Solution
from tuner.search.guided import Guided
from tuner.search.strategy import InOrder

SEEDS = range(50)
TRIALS = (25, 50, 100)


def guided(problem, seed):
    strategy = Guided(recording.space(), problem, seed, stops=False)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1])


def unaided(problem, seed):
    """Guided, with no guesses from the default spaces."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recording.space().space, "shipped", [])
        return guided(problem, seed)


def random_search(problem, seed):
    strategy = InOrder(recording.space(), seed)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1])


def greedy_ils(problem, seed, folder, **options):
    """Kernel Tuner's own, in its simulation mode. It learns each result before its next choice."""
    import kernel_tuner

    space, times = recording.space().space, recording.times_us(problem)
    axes = {f"axis{i}": list(range(len(axis))) for i, axis in enumerate(space.parts[0].axes)}
    found = {point[1:]: space.at(point) for point in space.listed()}
    valid = {point: times[each.name] for point, each in found.items() if isinstance(each, Solution)}
    path = folder / f"{problem.sizes}.json"
    if not path.exists():
        spent = dict.fromkeys(("compile_time", "verification_time", "benchmark_time"), 0)
        cache = {
            ",".join(map(str, point)): dict(zip(axes, point, strict=True)) | spent | {"time": us}
            for point, us in valid.items()
        }
        about = {"device_name": "recorded", "kernel_name": "gemm", "problem_size": [1]}
        keys = {"tune_params_keys": list(axes), "tune_params": axes, "objective": "time"}
        path.write_text(json.dumps(about | keys | {"cache": cache}))
    random.seed(seed)
    np.random.seed(seed)
    results, _ = kernel_tuner.tune_kernel(
        *("gemm", "kernel void gemm() {}", [1], [], axes),
        restrictions=[
            " or ".join(f"{axis} != {i}" for axis, i in zip(axes, point, strict=True))
            for point in found.keys() - valid.keys()
        ],
        strategy="greedy_ils",
        strategy_options={"max_fevals": TRIALS[-1] + len(found) - len(valid), **options},
        cache=str(path),
        simulation_mode=True,
        quiet=True,
        lang="OpenCL",
    )
    points = dict.fromkeys(tuple(result[key] for key in axes) for result in results)
    return [valid[point] for point in points if point in valid]  # the others cost it no trial


def mean_shares(search, problem):
    """Of the optimum's speed, by number of trials."""

    def shares(seed):
        met = search(problem, seed)
        assert len(met) >= TRIALS[-1]
        return [min(recording.times_us(problem).values()) / min(met[:n]) for n in TRIALS]

    return np.mean([shares(seed) for seed in SEEDS], axis=0)


def _figures(shares):
    return {f"after_{n}": share for n, share in zip(TRIALS, shares, strict=True)}


OURS = {"guided": guided, "unaided": unaided, "random": random_search}


def ours(folder, name):
    search = OURS[name]
    return {f"{name} {p.sizes}": _figures(mean_shares(search, p)) for p in recording.problems()}


def theirs(folder, number):
    """It is credited with the best of its settings, for each problem and number of trials."""
    problem = recording.problems()[number]
    settings = itertools.product(("Hamming", "adjacent"), (True, False), (0.1, 0.3))
    searches = [
        partial(greedy_ils, folder=folder, neighbor=neighbor, restart=restart, random_walk=walk)
        for neighbor, restart, walk in settings
    ]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=UserWarning, module="kernel_tuner")
        best = np.max([mean_shares(search, problem) for search in searches], axis=0)
    return {f"greedy_ils {problem.sizes}": _figures(best)}


def _means(rows):
    """By strategy."""
    by_strategy = itertools.groupby(rows.items(), lambda row: row[0].split()[0])
    return {
        name: _figures(np.mean([list(figures.values()) for _, figures in its], axis=0))
        for name, its in by_strategy
    }


def _lead(rows):
    shares = {name: row["after_100"] for name, row in _means(rows).items()}
    ahead = shares.pop("guided")
    return {f"guided against {name}": {"ratio": ahead / x} for name, x in shares.items()}


_OURS = {x: Piece(f"search-{x}", None, 200, ours, (x,), inputs=recording.FILES) for x in OURS}
_PEER = {"needs": ("kernel_tuner",), "inputs": recording.FILES}
_THEIRS = [
    Piece(f"search-greedy-ils-{i + 1}", None, 400, theirs, (i,), **_PEER)
    for i in range(len(recording.problems()))
]

BENCHMARKS = {
    "our_search": Benchmark(
        [*_OURS.values()],
        [Target("guided", "after_100", 0.985), Target("guided", "after_50", None, aim=0.99)],
        _means,
    ),
    "their_search": Benchmark(_THEIRS, totals=_means),
    "search_lead": Benchmark(
        [_OURS["guided"], _OURS["random"], *_THEIRS],
        [Target("guided against *", "ratio", 1, bound="above")],
        _lead,
    ),
}
