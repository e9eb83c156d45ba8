"""What a long run costs in memory and in reporting."""

import tempfile
from pathlib import Path

import psutil
import pytest
import yaml

import tuner
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import Piece
from tests.support import recording
from tests.support.simulated_device import SimulatedDevice
from tuner.engine.observer import Observer
from tuner.engine.worker import Worker

EARLY, LATE = 300, 3000


class _Enough(Exception):
    """Ends a run at its last reading."""


def memory(folder, kind):
    """A quarter of the recorded space, on problems of about one size."""
    config = yaml.safe_load(recording.CONFIG.read_text())
    config["ForkParameters"][-2:] = []
    config["ProblemSizes"] = [{"Exact": [512, 512, 512 + 4 * i]} for i in range(6)]
    (path := folder / "config.yaml").write_text(yaml.dump(config))
    prepare, workers, megabytes = Worker.prepare, [], {}

    class Watcher(Observer):
        def progress(self, progress):
            if progress.done in (EARLY, LATE):
                processes = psutil.Process(), psutil.Process(workers[-1]._child._process.pid)
                megabytes[progress.done] = [each.memory_info().rss / 1e6 for each in processes]
            if progress.done == LATE:
                raise _Enough

    with pytest.MonkeyPatch.context() as patch, pytest.raises(_Enough):
        patch.setattr(Worker, "prepare", lambda *a: workers.append(a[0]) or prepare(*a))
        tuner.tune(path, folder / "out", device=kind, observer=Watcher())
    readings = zip(("parent", "worker"), megabytes[EARLY], megabytes[LATE], strict=True)
    return {
        name: {"early_mb": early, "late_mb": late, "ratio": late / early}
        for name, early, late in readings
    }


def reporting(folder, grows):
    """On a simulated device, where a trial takes no time at all: 2,000 trials, then 20,000."""

    def reporting_ms(scale):
        solutions, problems = (500 * scale, 4) if grows == "solutions" else (20, 100 * scale)
        sizes = [(64, 64, 64 + i) for i in range(problems)]
        # The results are too large to be carried in the work folder.
        with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as scratch:
            device = SimulatedDevice(patch, Path(scratch))
            device.time_us = lambda p: 1000.0 + 50 * p.X
            run = device.tune(
                {"X": range(solutions)}, sizes, {"Search": {"Strategy": "exhaustive"}}
            )
        return next(r["ms"] for r in run.record["phases"]["steps"]["rows"] if r["name"] == "report")

    small, large = reporting_ms(1), reporting_ms(10)
    return {grows: {"ms_a_trial": large / 20_000, "growth": large / small}}


BENCHMARKS = {
    "memory": Benchmark(
        [Piece("memory", "gpu", 180, memory, ("gpu",), inputs=(recording.CONFIG,))],
        [Target("*", "ratio", 1.2, bound="at most")],
    ),
    "reporting": Benchmark(
        [Piece(f"reporting-{x}", "cpu", 150, reporting, (x,)) for x in ("solutions", "problems")],
        [Target("*", "growth", 10, bound="at most")],  # which is linear
    ),
}
