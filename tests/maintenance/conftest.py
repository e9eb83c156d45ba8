import shutil

import pytest
import yaml

from tests.benchmarks.work import Work
from tuner.config.plan import load_plan


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path / "work")


@pytest.fixture
def checkout(repository, tmp_path):
    """A copy of all that the commands write."""
    for name in ("docs", "solutions/libraries"):
        shutil.copytree(repository / name, tmp_path / "checkout" / name)
    shutil.copy(repository / "README.md", tmp_path / "checkout")
    return tmp_path / "checkout"


@pytest.fixture
def problems_of(write_config):
    """Those of a piece that tunes."""

    def listed(run):
        groups = load_plan(write_config(yaml.dump(run.arguments[-1]))).groups
        return [problem for group in groups for problem in group.problems]

    return listed
