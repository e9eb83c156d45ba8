"""What a long run costs in memory and in reporting."""

import psutil
import pytest
import yaml

import tuner
from tests.support import recording
from tuner.engine.observer import Observer
from tuner.engine.worker import Worker

EARLY, LATE = 300, 3000


@pytest.mark.gpu
def test_memory(benchmark, note, monkeypatch, write_config, tmp_path):
    """A quarter of the recorded space, on problems of about one size."""
    config = yaml.safe_load(recording.CONFIG.read_text())
    config["ForkParameters"][-2:] = []
    config["ProblemSizes"] = [{"Exact": [512, 512, 512 + 4 * i]} for i in range(6)]
    path, workers, megabytes = write_config(yaml.dump(config)), [], {}
    prepare = Worker.prepare
    monkeypatch.setattr(Worker, "prepare", lambda *a: workers.append(a[0]) or prepare(*a))

    class Watcher(Observer):
        def progress(self, progress):
            if progress.done in (EARLY, LATE):
                processes = psutil.Process(), psutil.Process(workers[-1]._child._process.pid)
                megabytes[progress.done] = [each.memory_info().rss / 1e6 for each in processes]
            if progress.done == LATE:
                raise KeyboardInterrupt

    def run():
        with pytest.raises(KeyboardInterrupt):
            tuner.tune(path, tmp_path / "out", device="gpu", observer=Watcher())

    benchmark.pedantic(run)
    for name, early, late in zip(("parent", "worker"), *megabytes.values(), strict=True):
        note(
            f"memory of the {name}: {early:.0f} MB at trial {EARLY}, {late:.0f} MB at trial "
            f"{LATE}, {late / early:.3f}x"
        )


@pytest.mark.parametrize("grows", ["solutions", "problems"])
def test_reporting(benchmark, note, simulated, grows):
    """On a simulated device, where a trial takes no time at all."""
    simulated.time_us = lambda p: 1000.0 + 50 * p.X

    def reporting_ms(scale):
        solutions, problems = (500 * scale, 4) if grows == "solutions" else (20, 100 * scale)
        sizes = [(64, 64, 64 + i) for i in range(problems)]
        keys = {"Search": {"Strategy": "exhaustive"}}
        record = simulated.tune({"X": range(solutions)}, sizes, keys, fresh=True).record
        return next(r["ms"] for r in record["phases"]["steps"]["rows"] if r["name"] == "report")

    small, large = benchmark.pedantic(lambda: [reporting_ms(1), reporting_ms(10)])
    note(
        f"reporting, more {grows}: {small:.0f} ms for 2,000 trials, {large:.0f} ms for 20,000, "
        f"{large / small:.1f}x"
    )
