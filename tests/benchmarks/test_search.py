"""How near each strategy comes to the optimum of a recorded exhaustive run. It needs no GPU."""

import itertools
import json
import random
from functools import partial

import numpy as np
import pytest

from tests.support import recording
from tuner.families.base import Solution
from tuner.search.guided import Guided
from tuner.search.strategy import InOrder

SEEDS = range(50)
TRIALS = (25, 50, 100)


def guided(problem, seed):
    strategy = Guided(recording.space(), problem, seed, stops=False)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1])


def guided_without_default_spaces(problem, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recording.space().space, "shipped", [])
        return guided(problem, seed)


def random_search(problem, seed):
    strategy = InOrder(recording.space(), seed)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1])


def greedy_ils(problem, seed, folder, **options):
    """Kernel Tuner's own, in its simulation mode. It learns each result before its next choice."""
    kernel_tuner = pytest.importorskip("kernel_tuner")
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


def mean_shares(search):
    """By problem, then by number of trials."""

    def shares(problem, seed):
        met = search(problem, seed)
        assert len(met) >= TRIALS[-1]
        return [min(recording.times_us(problem).values()) / min(met[:n]) for n in TRIALS]

    return np.mean([[shares(p, seed) for seed in SEEDS] for p in recording.problems()], axis=1)


def report(note, name, means):
    labels = [*(problem.sizes for problem in recording.problems()), "mean"]
    for label, row in zip(labels, [*means, means.mean(0)], strict=True):
        figures = ", ".join(f"{share:.2%} after {n}" for share, n in zip(row, TRIALS, strict=True))
        note(f"{name:30} {label:15} {figures}")


@pytest.mark.parametrize("search", [guided, guided_without_default_spaces, random_search])
def test_ours(benchmark, note, search):
    report(note, search.__name__, benchmark.pedantic(mean_shares, (search,)))


@pytest.mark.filterwarnings("ignore::UserWarning:kernel_tuner")
def test_greedy_ils(benchmark, note, tmp_path):
    """It is credited with the best of its settings, for each problem and number of trials."""
    settings = itertools.product(("Hamming", "adjacent"), (True, False), (0.1, 0.3))
    searches = [
        partial(greedy_ils, folder=tmp_path, neighbor=neighbor, restart=restart, random_walk=walk)
        for neighbor, restart, walk in settings
    ]
    report(note, "greedy_ils", benchmark.pedantic(lambda: np.max([*map(mean_shares, searches)], 0)))
