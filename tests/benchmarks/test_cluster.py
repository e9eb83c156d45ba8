"""What coordination costs, on a real Dask cluster on loopback."""

import json
import statistics
import subprocess
import sys
import time

import pytest
import yaml

import tuner
from tests.support.dask_cluster import Cluster, wait_until
from tuner.engine.observer import Observer

PROBLEMS, PAIRS = 24, 2
WORKERS, SOLUTIONS, SECONDS = 64, 100, 20


@pytest.mark.parametrize("device", ["cpu", pytest.param("gpu", marks=pytest.mark.gpu)])
def test_against_a_local_run(benchmark, note, write_config, tmp_path, device):
    """Whole commands, in turn, with every kernel already built. The cluster has one worker.

    The time outside the problems is what coordination adds to. On a noisy device, the time within
    them varies far more than that.
    """
    least = 512 if device == "cpu" else 2048
    config = {
        "ProblemType": {"DataType": "s", "TransposeB": False},
        "ProblemSizes": [{"Exact": [least + 16 * i, least, least]} for i in range(PROBLEMS)],
        "GlobalParameters": {"HardwareMonitor": False},
    }
    path = tmp_path / "config.yaml"

    def seconds(*options):
        words = path, "-o", tmp_path / "out", "--fresh", "--device", device, *options
        start = time.monotonic()
        subprocess.run([sys.executable, "-m", "tuner", *words], check=True, capture_output=True)
        whole_s = time.monotonic() - start
        phases = json.loads((tmp_path / "out/run.json").read_text())["phases"]
        return whole_s, whole_s - phases["pipelines"]["total"]["ms"] / 1000

    def pair():
        """Dask goes first, so that any build that is still missing counts against it."""
        with Cluster(tmp_path) as cluster:
            cluster.add_worker()
            wait_until(lambda: "Registered to" in (tmp_path / "worker1.log").read_text())
            shared = seconds("--scheduler", cluster.address)
        (tmp_path / "scheduler.json").unlink()
        local = seconds()
        note(
            f"{PROBLEMS} problems on the {device}: {local[0]:.1f} s locally and {shared[0]:.1f} s "
            f"through Dask; outside the problems, {local[1]:.1f} s and {shared[1]:.1f} s"
        )
        return *local, *shared

    write_config(yaml.dump(config | {"ProblemSizes": config["ProblemSizes"][::8]}))
    seconds()  # for the builds
    write_config(yaml.dump(config))
    pairs = benchmark.pedantic(lambda: [pair() for _ in range(PAIRS)])
    local, local_outside, shared, outside = map(statistics.mean, zip(*pairs, strict=True))
    note(
        f"Dask takes {shared / local:.3f} times as long; outside the problems it adds "
        f"{(outside - local_outside) / local:.1%} of the local run"
    )


class Clock(Observer):
    """The wall's and this process's, from the first trial to the last."""

    def __init__(self):
        self.readings = []

    def progress(self, progress):
        self.readings.append((progress.done, time.monotonic(), time.process_time()))


def test_saturation(benchmark, note, repository, write_config, tmp_path):
    """With simulated devices. The workers, the scheduler and the coordinator share this machine."""
    (tmp_path / "kernel.cl").write_text("X")

    def run(address, rate):
        problems = WORKERS * rate * SECONDS // SOLUTIONS
        config = {
            "ProblemType": {"DataType": "s"},
            "ProblemSizes": [{"Exact": [64 + i, 64, rate]} for i in range(problems)],
            "CustomKernel": {"Source": "kernel.cl", "Name": "k", "Arguments": "D", "GlobalSize": 1},
            "ForkParameters": {"X": list(range(SOLUTIONS))},
        }
        path, clock = write_config(yaml.dump(config)), Clock()
        ended = tuner.tune(path, tmp_path / "out", scheduler=address, fresh=True, observer=clock)
        assert (ended.unsolved, len(ended.trials)) == (0, problems * (SOLUTIONS + 2))
        trials, wall_s, busy_s = (
            b - a for a, b in zip(*clock.readings[:: len(clock.readings) - 1], strict=True)
        )
        note(
            f"{WORKERS} simulated workers at {rate} trials a second: {trials / wall_s:,.0f} "
            f"recorded of {WORKERS * rate:,}; the coordinator is {busy_s / wall_s:.0%} busy"
        )

    with Cluster(tmp_path, PYTHONPATH=str(repository)) as cluster:
        cluster.run("workers", "tests.support.simulated_workers", cluster.address, WORKERS)
        wait_until(lambda: "ready\n" in (tmp_path / "workers1.log").read_text())
        benchmark.pedantic(lambda: [run(cluster.address, rate) for rate in (10, 20, 40, 80)])
