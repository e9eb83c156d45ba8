import os
import tempfile
import textwrap
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

import tuner
from tests.support import planted as plant
from tests.support.builders import KeptBuilders
from tests.support.fork_server import ForkServer
from tests.support.simulated_device import SimulatedDevice
from tuner.cli.app import main
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.engine.benchmarker import Benchmarker
from tuner.engine.observer import Observer
from tuner.errors import InputError

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


# PoCL's optimiser takes nine tenths of a build, and most tests' problems are too small to need it.
# BLAS threads that spin while they wait only slow the other tests.
QUICK = {"POCL_EXTRA_BUILD_FLAGS": "-cl-opt-disable", "OPENBLAS_NUM_THREADS": "1"}
GIVEN = {name: os.environ.get(name, "") for name in QUICK}

# The tests start hundreds of processes, each of which would compile the source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Importing readline exports a width, to which tables would be cut.
os.environ["COLUMNS"] = ""


# Starting a run's children would take most of its time. Runs in other processes still start theirs.
BUILDERS, WORKERS = KeptBuilders(), ForkServer()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    as_users_do = item.path.parent.name == "benchmarks" or any(
        map(item.get_closest_marker, ("gpu", "optimised"))
    )
    os.environ.update(GIVEN if as_users_do else QUICK)
    BUILDERS.is_used = WORKERS.is_used = not as_users_do
    if item.get_closest_marker("gpu"):
        try:
            select_device("gpu")
        except InputError:
            pytest.skip("no GPU")


@pytest.fixture(scope="session", autouse=True)
def own_temporary_folder(tmp_path_factory):
    """It holds the devices' locks, so tests that run side by side are not warned of each other."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TMPDIR", folder := str(tmp_path_factory.mktemp("tmp")))
        patch.setattr(tempfile, "tempdir", folder)
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_children(own_temporary_folder):
    with pytest.MonkeyPatch.context() as patch, closing(BUILDERS), closing(WORKERS):
        BUILDERS.install(patch)
        WORKERS.install(patch)
        yield


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def benchmarker():
    return Benchmarker(select_device("cpu"))


@pytest.fixture(scope="session")
def cpu(benchmarker):
    return benchmarker.runtime


@pytest.fixture(scope="session")
def gpu():
    return Runtime(select_device("gpu"))


@pytest.fixture
def planted(tmp_path):
    plant.write(tmp_path)


@pytest.fixture
def notices():
    """An observer, which is also the list of what it was told."""

    class Notices(list, Observer):
        notice = list.append

        def __bool__(self):
            return True

    return Notices()


@pytest.fixture
def run_planted(planted, write_config, tmp_path):
    """Tunes planted kernels on the CPU, into `out`."""

    def tune(kernels, *sizes, extra="", copies=1, deterministic=True, **options):
        text = plant.config(
            kernels, *sizes, extra=extra, copies=copies, deterministic=deterministic
        )
        return tuner.tune(write_config(text), tmp_path / "out", device="cpu", **options)

    return tune


@pytest.fixture
def write_config(tmp_path):
    def write(text, name="config.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"))
        return path

    return write


@dataclass
class Ended:
    status: int
    out: str
    err: str


@pytest.fixture
def command(capfd):
    """Runs `tune` in this process."""

    def run(*words):
        capfd.readouterr()
        with pytest.raises(SystemExit) as ending:
            main([str(word) for word in words])
        return Ended(ending.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def simulated(monkeypatch, tmp_path):
    return SimulatedDevice(monkeypatch, tmp_path)


@pytest.fixture
def now(monkeypatch):
    """A clock that only the simulated trials advance."""
    now = [0.0]

    def sleep(seconds):
        now[0] += seconds

    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(time, "sleep", sleep)
    return now
