from dataclasses import replace

import pytest

from tuner.errors import InputError
from tuner.gemm.datatypes import DOUBLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.failures import without_stale_timeouts
from tuner.reporting.journal import Journal
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Trial

PROBLEM = Problem.of(ProblemType(DOUBLE, True, batched=True), 3, 4, 5, 2, stride_b=0, alpha=0.1)
TRIALS = [
    Trial(PROBLEM, "X", "ok", error=0.0, time_us=1.25, samples=3, parameters=(("A", (1, 2)),)),
    Trial(PROBLEM, "Y", "wrong", reason='is "nan", not 3', error=float("inf"), repeat=2),
]


def resume(path):
    journal = Journal(path)
    trials = journal.read()
    journal.rewrite()
    return trials


@pytest.fixture
def path(tmp_path):
    journal = Journal(tmp_path / "trials.csv")
    assert resume(tmp_path / "trials.csv") == []
    for trial in TRIALS:
        journal.append(trial)
    return tmp_path / "trials.csv"


def test_trials_read_back_as_they_were(path):
    assert resume(path) == TRIALS


def test_rows_that_a_timeout_disqualified_are_run_again_with_it(path):
    Journal(path).append(Trial(PROBLEM, "X", "timeout", timeout_s=5.0, stage="confirm"))
    trials = resume(path)
    assert [each.status for each in trials] == ["disqualified", "wrong", "timeout"]
    assert without_stale_timeouts(trials, 5) == trials
    assert without_stale_timeouts(trials, 6) == TRIALS[1:]
    Journal(path).append(again := replace(TRIALS[0], timeout_s=6.0))
    assert resume(path) == [*trials, again]


def test_a_hard_link_to_the_journal_keeps_its_rows(path):
    (copy := path.with_name("copy.csv")).hardlink_to(path)
    resume(path)
    Journal(path).append(TRIALS[0])
    assert Journal(copy).read() == TRIALS


def test_a_torn_last_row_is_dropped_and_can_be_run_again(path):
    path.write_bytes(path.read_bytes()[:-40])
    assert resume(path) == TRIALS[:1]
    Journal(path).append(TRIALS[1])
    assert resume(path) == TRIALS


def test_a_damaged_row_is_named_and_nothing_is_lost(path):
    damaged = path.read_text().replace("1.25", "soon")
    path.write_text(damaged)
    with pytest.raises(InputError, match=r"trials\.csv:2: damaged"):
        resume(path)
    assert path.read_text() == damaged


def test_a_journal_saved_with_other_line_ends_is_not_taken_for_an_empty_one(path):
    path.write_bytes(saved := path.read_bytes().replace(b"\n", b"\r"))
    with pytest.raises(InputError, match="damaged"):
        resume(path)
    assert path.read_bytes() == saved


def test_phases_sort_by_time_then_count_then_name():
    phases = Phases()
    for name, ms in [("c", 4), ("b", 4), ("z", 2), ("z", 2), ("a", 1), ("y", 9)]:
        phases.pipelines.add(name, ms)
    summary = phases.summary()["pipelines"]
    assert [row["name"] for row in summary["rows"]] == ["y", "z", "b", "c", "a"]
    assert summary["total"] == {"count": 6, "ms": 22}
