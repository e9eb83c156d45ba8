"""Running pieces within a time, resuming them, and refusing state that does not belong."""

import math
import shutil
import time
from dataclasses import replace

import psutil
import pytest

from tests.benchmarks import command, runner
from tests.benchmarks import work as work_module
from tests.benchmarks.command import Command
from tests.benchmarks.pieces import Piece
from tests.benchmarks.work import State, Work
from tests.maintenance import made_up
from tests.maintenance.made_up import CARD, DEVICES, finish
from tests.support.devices import CPU, GPU
from tuner.errors import InputError

ROWS = {"a": {"ratio": 1.5}}
FIRST = Piece("first", "gpu", 100, made_up.given, (ROWS,), resumes=True)
SECOND = Piece("second", "gpu", 100, made_up.given, (ROWS,), after=(FIRST,))
SHORT = Piece("short", "gpu", 10, made_up.given, (ROWS,))
ON_A_CPU = Piece("on-a-cpu", "cpu", 10, made_up.given, (ROWS,))
PIECES = FIRST, SECOND, SHORT, ON_A_CPU


@pytest.fixture
def tool(monkeypatch, capsys, work):
    """A command whose pieces run in this process. Returns its status and what it printed."""
    monkeypatch.setattr(runner, "attempt", lambda work, piece, _: bool(work.measure(piece)))
    monkeypatch.setattr(command, "list_devices", lambda: [CPU, GPU])
    outputs = {"pair": [SECOND], "rest": [SHORT, ON_A_CPU]}
    main = Command("", outputs, lambda _, names, __: print("wrote", *names)).main

    def run(*words, folder=work.folder):
        return main([*words, "--work", str(folder)]), "".join(capsys.readouterr())

    return run


def done(work):
    return [piece.name for piece in PIECES if work.state(piece) == State.DONE]


def test_only_what_fits_is_started_and_the_rest_goes_on_in_a_copy(tool, work, tmp_path):
    status, printed = tool("run", "--seconds", "60")
    assert (status, done(work)) == (0, ["first", "short"])
    assert "second: not started, as it needs 100 s" in printed
    assert "Left for a GPU, planned for 100 s: second\n" in printed
    moved = Work(shutil.move(work.folder, tmp_path / "elsewhere"))
    tool("run", folder=moved.folder)
    assert done(moved) == ["first", "second", "short"]
    assert "Nothing is left" in tool("run", "--device", "cpu", folder=moved.folder)[1]
    assert {(moved.folder_of(piece) / "attempts").read_text() for piece in PIECES} == {"x"}


def test_a_named_piece_runs_after_what_it_needs_and_alone(tool, work):
    tool("run", "sec*")
    assert done(work) == ["first", "second"]
    status, printed = tool("run", "shrot")
    assert status == 2
    assert "Did you mean short?" in printed


def test_a_piece_is_cut_off_on_time_with_its_children_and_resumes(work, tmp_path, capsys):
    pid_file, states = tmp_path / "pid", []
    piece = Piece("slow", "gpu", 0, made_up.hangs_at_first, (str(pid_file),), resumes=True)
    for seconds in (1, 5, 25):  # on a busy machine, Python may not have started by the first
        end = time.monotonic() + seconds
        assert runner.run(work, [piece], DEVICES, end)
        states.append(work.state(piece))
        if pid_file.exists():
            break
    assert time.monotonic() < end + 20, "it was left to hang"
    assert set(states) == {State.BEGUN}
    assert "slow: cut off" in capsys.readouterr().out
    assert has_ended(int(pid_file.read_text()))
    runner.run(work, [piece], DEVICES, time.monotonic() + 30)
    assert work.record(piece).rows == {"resumed": {"ratio": 1}}


def has_ended(pid):
    try:
        process = psutil.Process(pid)
        for _ in range(500):
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.01)
    except psutil.NoSuchProcess:
        return True
    return False


def test_a_piece_that_cannot_resume_starts_from_nothing(work):
    work.begin(SHORT, CARD)
    (work.folder_of(SHORT) / "attempts").write_text("cut off")
    finish(work, SHORT, ROWS)
    assert (work.folder_of(SHORT) / "attempts").read_text() == "x"


def test_a_failure_holds_up_only_what_comes_after_it(work, capfd):
    wrong = Piece("wrong", "gpu", 1, made_up.wrong)
    later, lacking = replace(SECOND, after=(wrong,)), replace(FIRST, needs=("no_such_module",))
    pieces = [wrong, later, lacking, SHORT]
    assert not runner.run(work, pieces, DEVICES, time.monotonic() + 200)
    assert work.left(pieces) == [wrong, later, lacking]
    printed = "".join(capfd.readouterr())
    for text in ("a wrong result", "wrong: FAILED", "it needs wrong", "it needs no_such_module"):
        assert text in printed


def test_only_complete_outputs_are_written(tool):
    assert tool("write")[0] == 1
    tool("run")
    assert tool("write") == (0, "rest: left as it is, for want of on-a-cpu (to do)\nwrote pair\n")


@pytest.mark.parametrize(("action", "kept"), [("discard", []), ("accept", PIECES[:3])])
def test_results_of_other_code_are_used_only_if_accepted(tool, work, monkeypatch, action, kept):
    tool("run")
    monkeypatch.setattr(work_module, "fingerprint", lambda: "another kernel")
    status, printed = tool("run")
    assert status == 2
    assert "other code, kernels or problems: first second short." in printed
    assert tool("write")[0] == 1
    tool(action)
    assert done(work) == [piece.name for piece in kept]
    assert tool("run")[0] == 0


def test_results_for_other_problems_or_other_winners_cannot_be_accepted(work):
    for piece in (FIRST, SECOND, SHORT):
        finish(work, piece, ROWS)
    work.discard(FIRST)
    finish(work, FIRST, ROWS)
    for piece in (SECOND, replace(SHORT, arguments=({"b": {}},))):
        work.accept(piece)
        assert work.state(piece) == State.STALE


@pytest.mark.parametrize("change", [{"name": "Another GPU"}, {"driver": "9.9"}])
def test_another_model_is_refused(work, change):
    finish(work, FIRST, ROWS)
    with pytest.raises(InputError, match=r"results from Made-up GPU .* in it: first\."):
        runner.run(work, [SHORT], {"gpu": replace(CARD, **change)}, math.inf)
    assert work.state(SHORT) == State.TO_DO


def test_folders_of_two_models_that_were_joined_are_not_written(tool, work):
    finish(work, FIRST, ROWS)
    finish(work, SECOND, ROWS, {"gpu": replace(CARD, name="Another GPU")})
    status, printed = tool("write", "pair")
    assert status == 2
    assert "cannot be mixed" in printed


def test_a_piece_cannot_be_planned_for_longer_than_one_invocation():
    with pytest.raises(ValueError, match="Split it"):
        replace(SHORT, planned_s=600)
