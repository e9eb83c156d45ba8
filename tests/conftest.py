import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.planted import Planted
from tuner.cli.app import main
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.errors import InputError
from tuner.families import FAMILIES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        try:
            select_device("gpu")
        except InputError:
            pytest.skip("no GPU")


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def cpu():
    return Runtime(select_device("cpu"))


@pytest.fixture(scope="session")
def gpu():
    return Runtime(select_device("gpu"))


@pytest.fixture
def planted(monkeypatch):
    monkeypatch.setitem(FAMILIES, "planted", Planted())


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
def command(capsys):
    """Runs `tune` in this process, where planted kernels are known."""

    def run(*words):
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending:
            main([str(word) for word in words])
        return Ended(ending.value.code, *capsys.readouterr())

    return run
