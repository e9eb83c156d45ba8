"""How near each strategy comes to the optimum of a recorded exhaustive run. It needs no GPU."""

import json
import random

import numpy as np
import pytest

from tests.support import recording
from tuner.families.base import Solution
from tuner.search.guided import Guided
from tuner.search.strategy import InOrder

SEEDS = range(50)
TRIALS = (25, 50, 100)


def guided(problem, seed, builders=16):
    strategy = Guided(recording.space(), problem, seed, stops=False)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1], builders)


def guided_one_at_a_time(problem, seed):
    return guided(problem, seed, builders=0)


def guided_without_default_spaces(problem, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recording.space().space, "shipped", [])
        return guided(problem, seed)


def random_search(problem, seed):
    strategy = InOrder(recording.space(), seed)
    return recording.replay(strategy, recording.times_us(problem), TRIALS[-1])


def greedy_ils(problem, seed, folder):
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
        strategy_options={"max_fevals": TRIALS[-1]},
        cache=str(path),
        simulation_mode=True,
        quiet=True,
        lang="OpenCL",
    )
    return list({tuple(r[key] for key in axes): r["time"] for r in results}.values())


@pytest.mark.filterwarnings("ignore::UserWarning:kernel_tuner")
@pytest.mark.parametrize(
    "search",
    [guided, guided_one_at_a_time, guided_without_default_spaces, random_search, greedy_ils],
)
def test_share_of_the_optimum(benchmark, note, tmp_path, search):
    def shares(problem, seed):
        met = search(problem, seed, *[tmp_path] * (search is greedy_ils))
        assert len(met) >= TRIALS[-1]
        return [min(recording.times_us(problem).values()) / min(met[:n]) for n in TRIALS]

    problems = recording.problems()
    means = benchmark.pedantic(
        lambda: np.mean([[shares(problem, seed) for seed in SEEDS] for problem in problems], axis=1)
    )
    labels = [*(problem.sizes for problem in problems), "mean"]
    for label, row in zip(labels, [*means, means.mean(0)], strict=True):
        figures = ", ".join(f"{share:.2%} after {n}" for share, n in zip(row, TRIALS, strict=True))
        note(f"{search.__name__:30} {label:15} {figures}")
    benchmark.extra_info["shares"] = dict(zip(TRIALS, means.mean(0), strict=True))
