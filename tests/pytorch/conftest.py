"""Each test of a `place` runs on a GPU, and on the CPU with OpenCL standing in for its launcher."""

import pandas as pd
import pytest
import torch

import tuner.torch
from tests.support.libraries import entry, write_library
from tests.support.torch_on_cpu import CpuBackend
from tuner.config.plan import load_plan
from tuner.torch import acceleration, devices, measuring
from tuner.torch.measuring import Measurement, Times

GPU = pytest.param("cuda", marks=pytest.mark.gpu)


class Place:
    def __init__(self, name):
        self.device = devices.backend.current_device()
        self.is_gpu, self._generator = name == "cuda", torch.Generator().manual_seed(0)

    def whole(self, *shape, dtype=torch.float32):
        """Sums of their products are exact, in any order."""
        values = torch.randint(-2, 3, shape, generator=self._generator)
        return values.to(self.device, dtype)

    def captured(self, function):
        """Its result, from a graph's replay."""
        if not self.is_gpu:
            return devices.backend.capture(function)
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            result = function()
        graph.replay()
        torch.cuda.synchronize()
        return result


def _place(name, monkeypatch):
    if name == "cpu":
        monkeypatch.setattr(devices, "backend", CpuBackend())
        acceleration._follow_captures.cache_clear()
    elif not torch.cuda.is_available():
        pytest.skip("PyTorch finds no GPU")
    return Place(name)


@pytest.fixture(params=["cpu", GPU])
def place(request, monkeypatch):
    return _place(request.param, monkeypatch)


@pytest.fixture(params=[GPU])
def card(request, monkeypatch):
    return _place(request.param, monkeypatch)


@pytest.fixture
def logged(tmp_path):
    """The rows that a function's calls add to a new log."""

    def rows(function):
        (path := tmp_path / "calls.csv").unlink(missing_ok=True)
        with tuner.torch.record(path):
            function()
        return pd.read_csv(path)

    return rows


@pytest.fixture
def results_for(logged, command, tmp_path, request):
    """Results with a winner for each of a function's products, which is chosen and not tuned."""
    folders = (tmp_path / f"results-{i}" for i in range(100))

    def written(function, retyped=lambda problem: problem):
        logged(function)
        config = tmp_path / "calls.yaml"
        assert not command("import", tmp_path / "calls.csv", "-o", config, "--force").status
        device, entries = devices.device_of(devices.backend.current_device()), []
        for group in load_plan(config).groups:
            for problem in map(retyped, group.problems):
                solution = next(device.shipped.candidates(problem)).solution
                solution = solution.family.solution(
                    problem.type, dict(solution.values), device.info
                )
                entries.append(entry(problem, solution, time_us=700.0))
        return write_library(next(folders), device.info, entries)

    return written


@pytest.fixture
def timed(monkeypatch):
    """Everything is measured, but the winners then get these times, against 1000 and 10."""

    def as_if(device_us=500, host_us=15):
        def measure(device, winner):
            measuring.measure(device, winner)
            return Measurement(Times(device_us, host_us), Times(1000, 10), 3)

        monkeypatch.setattr(acceleration, "measure", measure)

    as_if()
    return as_if
