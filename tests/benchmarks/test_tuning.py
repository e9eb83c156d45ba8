"""How fast a run is, and how well its figures repeat. Runs are timed whole, from outside."""

import os
import subprocess
import sys
import time

import pandas as pd
import pytest
import yaml

from tests.support import recording
from tuner.engine.builds import builder_count

pytestmark = pytest.mark.gpu

DEVICE = "gpu"
SQUARE = {"Exact": [4096, 4096, 4096]}
SINGLE = {"ProblemType": {"DataType": "s", "TransposeB": False}, "ProblemSizes": [SQUARE]}


@pytest.fixture
def python(repository, tmp_path_factory):
    """Runs a module. A cold run has empty caches: ours, the driver's and pyopencl's."""

    def run(*words, cold):
        folders = ("GEMM_TUNER_CACHE", "CUDA_CACHE_PATH", "XDG_CACHE_HOME") * cold
        empty = {name: str(tmp_path_factory.mktemp("cache")) for name in folders}
        command, start = [sys.executable, "-m", *map(str, words)], time.monotonic()
        ended = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | empty, cwd=repository
        )
        assert ended.returncode == 0, ended.stderr
        return time.monotonic() - start, ended.stdout

    return run


@pytest.fixture
def tune(python, write_config, tmp_path):
    """The wall time, the winners and the trials."""

    def run(config, *options, cold):
        path, out = write_config(yaml.dump(config)), tmp_path / "out"
        seconds, _ = python(
            "tuner", path, "-o", out, "--fresh", "--device", DEVICE, *options, cold=cold
        )
        winners, trials = (pd.read_csv(out / f"{name}.csv") for name in ("winners", "trials"))
        assert set(trials.validation) == {"passed"}
        return seconds, winners, trials.query("stage == 'search'")

    return run


def test_candidates_a_second(benchmark, note, gpu, tune, python, tmp_path):
    pytest.importorskip("kernel_tuner")
    config = SINGLE | {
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
    seconds, _, trials = benchmark.pedantic(lambda: tune(config, cold=True))
    note(f"{len(trials)} candidates in {seconds:.1f} s with {builder_count(gpu.info)} builders")
    _, printed = python(
        "tests.support.kernel_tuner_run", tmp_path / "config.yaml", DEVICE, cold=True
    )
    count, their_s = map(float, printed.split()[-2:])
    assert count == len(trials) >= 300
    benchmark.extra_info["ratio_to_kernel_tuner"] = their_s / seconds
    note(
        f"candidates a second: {count / seconds:.2f}, Kernel Tuner {count / their_s:.2f}: "
        f"{their_s / seconds:.2f}x"
    )


@pytest.mark.parametrize("space", ["default", "recorded"])
def test_time_to_a_winner(benchmark, note, tune, space):
    """Against the best of the recorded exhaustive run, timed again."""
    problem = next(each for each in recording.problems() if each.m == 4096)
    times = recording.times_us(problem)
    best = min(recording.space().solutions, key=lambda each: times[each.name])
    only_it = {"ForkParameters": {name: [value] for name, value in best.parameters.items()}}
    best_us = tune(SINGLE | only_it, cold=False)[1].time_us.item()
    forks = yaml.safe_load(recording.CONFIG.read_text())["ForkParameters"]
    config = SINGLE | ({"ForkParameters": forks} if space == "recorded" else {})
    seconds, winners, trials = benchmark.pedantic(lambda: tune(config, "--budget", 19, cold=True))
    note(
        f"from cold, {space} space, budget 19 s: {seconds:.1f} s, {len(trials)} trials, a winner "
        f"at {winners.time_us.item() / best_us:.4f} times the best known {best_us:.0f} us"
    )


def test_five_runs_agree(benchmark, note, tune):
    config = SINGLE | {
        "ProblemSizes": [SQUARE, {"Exact": [2047, 2049, 1021]}],
        "ForkParameters": {
            "WorkGroup": [[8, 8, 1], [16, 8, 1], [16, 16, 1]],
            "ThreadTile": [[8, 8], [16, 8]],
            "DepthU": [8],
            "GlobalReadVectorWidth": [1, 4],
        },
    }
    runs = benchmark.pedantic(lambda: [tune(config, "--seed", i, cold=False)[1] for i in range(5)])
    for sizes, winners in pd.concat(runs).groupby(["m", "n", "k"]):
        times = winners.time_us
        note(
            f"five runs at {'x'.join(map(str, sizes))}: {times.min():.1f} to {times.max():.1f} us, "
            f"{times.max() / times.min() - 1:.2%} apart, {winners.solution.nunique()} winners, "
            f"throttling: {', '.join(sorted(set(winners.throttle.fillna('unknown'))))}"
        )
