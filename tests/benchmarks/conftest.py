"""The suite's work folder, and its closing summary."""

import pytest

from tests.benchmarks.benchmark import summary
from tests.benchmarks.suite import BENCHMARKS, PIECES
from tests.benchmarks.work import Work

_WORK = pytest.StashKey[Work]()


@pytest.fixture(scope="session")
def work(request, tmp_path_factory):
    return request.config.stash.setdefault(_WORK, Work(tmp_path_factory.mktemp("work")))


def pytest_terminal_summary(terminalreporter, config):
    work = config.stash.get(_WORK, None)
    if work and (lines := summary(work, BENCHMARKS, PIECES)):
        terminalreporter.section("figures and targets")
        terminalreporter.line("\n".join(lines))
