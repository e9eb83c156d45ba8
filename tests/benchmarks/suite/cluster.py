"""What coordination costs, on a real Dask cluster on loopback."""

import statistics
import tempfile
import time

import yaml

import tuner
from tests.benchmarks import processes
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import REPOSITORY, Piece
from tests.support.dask_cluster import Cluster, wait_until
from tuner.engine.observer import Observer

PROBLEMS, PAIRS = 24, 2
WORKERS, SOLUTIONS, SECONDS = 64, 100, 20
RATES = 10, 20, 40, 80  # trials a second, of each worker


def pair(folder, kind, number):
    """A whole command on a cluster of one worker, then locally, with every kernel already built.

    The time outside the problems is what coordination adds to. On a noisy device, the time within
    them varies far more than that.
    """
    least = 512 if kind == "cpu" else 2048
    sizes = [{"Exact": [least + 16 * i, least, least]} for i in range(PROBLEMS)]

    def seconds(sizes, *options):
        config = {
            "ProblemType": {"DataType": "s", "TransposeB": False},
            "ProblemSizes": sizes,
            "GlobalParameters": {"HardwareMonitor": False},
        }
        run = processes.tune(folder, kind, config, *options)
        return run.seconds, run.seconds - run.record["phases"]["pipelines"]["total"]["ms"] / 1000

    seconds(sizes[::8])  # for the builds
    # Dask goes first, so that any build that is still missing counts against it.
    with Cluster(folder) as cluster:
        cluster.add_worker()
        wait_until(lambda: "Registered to" in (folder / "worker1.log").read_text())
        shared = seconds(sizes, "--scheduler", cluster.address)
    names = "dask_s", "dask_outside_s", "local_s", "local_outside_s"
    return {f"pair {number}": dict(zip(names, (*shared, *seconds(sizes)), strict=True))}


def _cost(rows):
    pairs = list(rows.values())
    mean = {name: statistics.mean(each[name] for each in pairs) for name in pairs[0]}
    figures = {"problems": PROBLEMS, "local_s": mean["local_s"], "dask_s": mean["dask_s"]}
    figures["added_outside_s"] = mean["dask_outside_s"] - mean["local_outside_s"]
    return {"mean": figures | {"ratio": mean["dask_s"] / mean["local_s"]}}


class Clock(Observer):
    """The wall's and this process's, from the first trial to the last."""

    def __init__(self):
        self.readings = []

    def progress(self, progress):
        self.readings.append((progress.done, time.monotonic(), time.process_time()))


def saturation(folder, rate):
    """With simulated devices. The workers, the scheduler and the coordinator share this machine.

    A worker is idle between problems, so less is recorded than is offered even below saturation.
    """
    problems = WORKERS * rate * SECONDS // SOLUTIONS
    config = {
        "ProblemType": {"DataType": "s"},
        "ProblemSizes": [{"Exact": [64 + i, 64, rate]} for i in range(problems)],
        "CustomKernel": {"Source": "kernel.cl", "Name": "k", "Arguments": "D", "GlobalSize": 1},
        "ForkParameters": {"X": list(range(SOLUTIONS))},
    }
    (folder / "kernel.cl").write_text("X")
    (path := folder / "config.yaml").write_text(yaml.dump(config))
    # The results are too large to be carried in the work folder.
    with (
        Cluster(folder, PYTHONPATH=str(REPOSITORY)) as cluster,
        tempfile.TemporaryDirectory() as out,
    ):
        cluster.run("workers", "tests.support.simulated_workers", cluster.address, WORKERS)
        wait_until(lambda: "ready\n" in (folder / "workers1.log").read_text())
        ended = tuner.tune(path, out, scheduler=cluster.address, observer=(clock := Clock()))
        assert (ended.unsolved, len(ended.trials)) == (0, problems * (SOLUTIONS + 2))
    first, last = clock.readings[0], clock.readings[-1]
    trials, wall_s, busy_s = (b - a for a, b in zip(first, last, strict=True))
    figures = {"each": rate, "offered": WORKERS * rate, "recorded": trials / wall_s}
    return {f"{WORKERS} workers at {rate} a second": figures | {"busy": busy_s / wall_s}}


def _highest(rows):
    return {"highest": {"recorded": max(row["recorded"] for row in rows.values())}}


def _piece(name, kind, planned_s, function, *arguments):
    inputs = processes.SOURCE, REPOSITORY / "tests/support/simulated_workers.py"
    return Piece(name, kind, planned_s, function, arguments, needs=("distributed",), inputs=inputs)


BENCHMARKS = {
    f"coordination_{kind}": Benchmark(
        [_piece(f"dask-{kind}-{i + 1}", kind, planned_s, pair, kind, i + 1) for i in range(PAIRS)],
        [Target("mean", "ratio", 1.05, bound="under")],
        _cost,
    )
    for kind, planned_s in (("gpu", 270), ("cpu", 500))
} | {
    "saturation": Benchmark(
        [_piece(f"saturation-{rate}", "cpu", 60 + 2 * rate, saturation, rate) for rate in RATES],
        [Target("highest", "recorded", 64 * 10)],  # 64 workers at 10 trials a second
        _highest,
    )
}
