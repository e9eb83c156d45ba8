"""What becomes of earlier figures, and of its own, when `compare` or `offload` does not succeed."""

import json
from contextlib import nullcontext
from types import SimpleNamespace

import pandas as pd
import pytest

from tuner.analysis import compare, offload
from tuner.analysis.offloading import Times
from tuner.analysis.peer_benchmark import Measurement
from tuner.device.timing import Timing
from tuner.engine.benchmarker import Unable
from tuner.errors import DeviceError
from tuner.library.file import read_library

CRASH = Unable("it crashed")


def measured(name, time_us):
    if name == "offload":
        return Times(time_us, time_us, time_us)
    ours = Measurement(Timing(time_us, 0, 5))
    return ours, {"NumPy": ours}


@pytest.fixture(params=["compare", "offload"])
def name(request):
    return request.param


@pytest.fixture
def run(name, folder, command, monkeypatch):
    """The command, where each problem's outcome is a time, an exception or a function to call."""
    (library,) = read_library(folder / "library.yaml")

    def with_outcomes(*outcomes, options=()):
        left = iter(outcomes)

        def measure(*_):
            if isinstance(outcome := next(left), BaseException):
                raise outcome
            return measured(name, outcome() if callable(outcome) else outcome)

        def start(_):
            return ({"NumPy": "1"}, {}) if name == "compare" else "NumPy"

        session = SimpleNamespace(library=library, device=library.device, start=start, run=measure)
        module = compare if name == "compare" else offload
        monkeypatch.setattr(module, "session_for_analysis", lambda *_, **__: nullcontext(session))
        return command(name, folder, *options)

    return with_outcomes


def times(path):
    table = pd.read_csv(path)
    return list(table["time_us" if "time_us" in table else "kernel_us"].fillna(0))


def files(folder, name):
    return {path.name: path.read_bytes() for path in folder.glob(f"{name}*")}


@pytest.mark.parametrize(
    ("outcomes", "status", "own"),
    [
        ((2, KeyboardInterrupt()), 130, [2]),
        ((2, DeviceError("the device is lost")), 1, [2]),
        ((2, CRASH), 1, [2, 0]),
        ((CRASH, CRASH), 1, [0, 0]),
    ],
)
def test_it_is_saved_beside_a_complete_result_until_one_succeeds(
    run, folder, name, outcomes, status, own
):
    assert run(1, 1, options=["--ck"] * (name == "offload")).status == 0
    earlier, partial = files(folder, name), folder / f"{name}.partial.csv"
    ended = run(*outcomes)
    assert (ended.status, str(partial) in ended.err, times(partial)) == (status, True, own)
    assert files(folder, name).items() >= earlier.items()
    assert run(3, 3).status == 0
    assert files(folder, name).keys() == {f"{name}.csv", f"{name}.json"}
    assert times(folder / f"{name}.csv") == [3, 3]


def test_with_no_earlier_result_it_is_saved_as_the_result(run, folder, name):
    assert f"{folder / name}.csv" in run(2, KeyboardInterrupt()).err
    assert files(folder, name).keys() == {f"{name}.csv", f"{name}.json"}
    assert json.loads((folder / f"{name}.json").read_text())["complete"] is False


def test_one_that_measured_nothing_changes_nothing(run, folder, name):
    run(1, 1)
    run(2, KeyboardInterrupt())
    earlier = files(folder, name)
    assert run(KeyboardInterrupt()).status == 130 and files(folder, name) == earlier


def test_a_failure_that_recurs_does_not_keep_old_figures_for_ever(run, folder, name):
    run(1, CRASH)
    assert run(2, CRASH).status == 1 and times(folder / f"{name}.csv") == [2, 0]
    assert run(CRASH, 3).status == 1 and times(folder / f"{name}.csv") == [2, 0]


def test_each_problem_is_on_disk_before_the_next_in_case_it_is_killed(run, folder, name):
    assert run(7, lambda: 1 + sum(times(folder / f"{name}.partial.csv"))).status == 0
    assert times(folder / f"{name}.csv") == [7, 8]
