"""A run with no device: nothing is built, and times and watts come from a function."""

import math
import pickle
import time
from dataclasses import replace
from types import SimpleNamespace

import yaml

import tuner
from tests.support.devices import GPU
from tuner.device.runtime import Binary
from tuner.device.sustained import Sample, Sustained
from tuner.device.timing import measure
from tuner.engine import builds, device_slot, devices, runner, winners
from tuner.engine.cluster import runner_handle
from tuner.engine.worker import Outcome
from tuner.targets.sensor import Reading, Sensor


class SimulatedDevice:
    """`time_us` and `watts` are given a job's parameters, `m`, `device` and `job` as attributes."""

    def __init__(self, monkeypatch, folder):
        self.folder = folder
        self.time_us = lambda parameters: 1000.0
        self.watts = None
        self.energy_error = 0.0  # of one sustained run, as a share
        self.is_right = lambda parameters: True  # as its confirmation finds
        self.throttle = frozenset()
        self.trial_s = 0.0  # the wall time of a check
        self.info = GPU
        self.others = []  # further devices, each as its differences from the first
        for module in devices, winners:
            monkeypatch.setattr(module, "list_devices", self._devices)
        for module in runner, winners:
            monkeypatch.setattr(module, "Worker", lambda *arguments: _Worker(self, *arguments))
        monkeypatch.setattr(runner_handle, "Child", _InProcess)
        monkeypatch.setattr(device_slot, "find_sensor", lambda *_: self.watts and _Sensor())
        monkeypatch.setattr(builds, "builder_count", lambda *_: 4)
        monkeypatch.setattr(
            builds.BuildPool, "_attempt", lambda _, __, p: builds.Build(p, Binary(p, None))
        )

    def _devices(self):
        others = (replace(self.info, index=i, **each) for i, each in enumerate(self.others, 1))
        return [self.info, *others]

    def tune(self, forks, sizes=((64, 64, 64),), keys=None, **options):
        (self.folder / "kernel.cl").write_text(" ".join(forks))
        config = {
            "ProblemType": {"DataType": "s"},
            "ProblemSizes": [{"Exact": list(size)} for size in sizes],
            "CustomKernel": {"Source": "kernel.cl", "Name": "k", "Arguments": "D", "GlobalSize": 1},
            "ForkParameters": {name: list(values) for name, values in forks.items()},
        }
        path = self.folder / "simulated.yaml"
        path.write_text(yaml.dump(config | (keys or {}), sort_keys=False))
        return tuner.tune(path, self.folder / "out", **options)


class _Sensor(Sensor):
    """The worker makes up the readings."""

    source, has_power, lag_s = "fake", True, 0.0
    read = None


class _InProcess:
    """In place of a device runner's process. What passes in is still copied."""

    def __init__(self, factory, *arguments, unset):
        self._host = factory(*pickle.loads(pickle.dumps(arguments)))

    def call(self, timeout_s, method, *arguments):
        return method(self._host, *pickle.loads(pickle.dumps(arguments)))

    def stop(self):
        """Left to the collector, its threads could be joined by one that is starting, and hang."""
        self._host._thread.shutdown()
        self._host._resources.close()


class _Worker:
    def __init__(self, device, info, *_):
        self._device, self._index = device, info.index

    def _parameters(self, job):
        about = {"m": job.problem.m, "device": self._index, "job": job}
        return SimpleNamespace(**job.solution.parameters, **about)

    def measure(self, job, method, cutoff_us=math.inf):
        time.sleep(self._device.trial_s)
        return self.sample(job, method, 0, cutoff_us)

    def sample(self, job, method, call_us, cutoff_us=math.inf):
        time_us = self._device.time_us(self._parameters(job))
        return Outcome("ok", timing=measure(lambda calls: [time_us] * calls, method, cutoff_us))

    def sustain(self, job, call_us, sensing):
        watts = self._device.watts(self._parameters(job))
        reading = Reading(1500, watts, 60, self._device.throttle)
        energy_mj, series = watts * call_us / 1e3, (Sample("window", 0.5, reading),)
        figures = "fake", sensing.window_s, 40, energy_mj * self._device.energy_error, 700, 50
        return Outcome("ok", sustained=Sustained(reading, energy_mj, *figures, series))

    def confirm(self, job):
        return Outcome("ok" if self._device.is_right(self._parameters(job)) else "wrong")

    def prepare(self, problem):
        pass

    def close(self):
        pass
