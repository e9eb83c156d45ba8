"""A wrong kernel never wins."""

import socket
from contextlib import ExitStack

import filelock
import pandas as pd
import pytest

import tuner
from tests.support.planted import config, names
from tuner.engine.cluster.locks import timing_on


@pytest.fixture
def run(run_planted):
    return run_planted


def stack(result):
    return pd.read_csv(result.folder / "Cij_Aik_Bkj_SB_00.csv")


def test_five_bad_kernels_straight_after_a_good_one(run):
    bad = ["writes_nothing", "skips_last_row", "writes_a_nan", "writes_past_d", "modifies_a"]
    result = run(["sound", *bad, "sound_but_slower"], (32, 24, 64))
    searched = result.trials.query("stage == 'search'")
    assert list(searched.validation) == ["passed", *["failed"] * 5, "passed"]
    assert searched.query("status == 'wrong'").time_us.isna().all()
    assert names(result.winners.solution) == ["sound"]
    assert list(stack(result).iloc[0, -6:-1]) == [-1] * 5


def test_one_lost_term_in_65536_fails_and_the_csv_shows_error_and_bound(run):
    good, bad, *_ = run(["sound_and_quick", "omits_one_term"], (8, 8, 65536)).trials.itertuples()
    assert (good.status, bad.status) == ("ok", "wrong")
    assert 0 < good.error < good.bound == bad.bound < bad.error


def test_a_lost_term_too_small_for_the_bound_is_caught_on_exact_data(run):
    result = run(["omits_one_deep_term"], (1, 1, 6_000_000))
    assert list(result.trials.status) == ["disqualified", "disqualified", "wrong"]
    assert "exact data" in result.trials.reason[2]
    assert result.unsolved == 1


@pytest.mark.parametrize("kernel", ["drops_k_remainder", "reads_c_in_small_problems"])
def test_a_leader_that_is_right_only_at_the_tuned_size_gives_way(run, kernel):
    result = run([kernel, "sound_but_slower"], (128, 4, 128))
    confirmed = result.trials.query("stage == 'confirm'")
    assert list(confirmed.status) == ["wrong", "ok"]
    assert "1x1x1" in confirmed.reason.iloc[0]
    assert names(result.winners.solution) == ["sound_but_slower"]
    assert stack(result).iloc[0, -2] == -1


def test_a_leader_that_reads_past_an_input_and_drops_the_value_gives_way(run):
    result = run(["reads_past_b", "sound_but_slower"], (16, 16, 16))
    assert "nothing readable past" in result.trials.query("status == 'crashed'").reason.item()
    assert names(result.winners.solution) == ["sound_but_slower"]


def test_a_winner_found_wrong_on_a_later_problem_loses_the_earlier_one_too(run):
    result = run(["wrong_when_large", "sound"], (40, 40, 40), (200, 8, 8))
    assert names(result.winners.solution) == ["sound", "sound"]
    assert list(stack(result).WinnerIdx) == [1, 1]
    assert set(names(result.trials.query("validation == 'passed'").solution)) == {"sound"}


def test_a_leader_that_is_wrong_on_every_fifth_launch_gives_way(run):
    one_call = "GlobalParameters: {NumWarmups: 0, SyncsPerBenchmark: 1}"
    result = run(["wrong_every_fifth_launch", "sound_but_slower"], (32, 32, 32), extra=one_call)
    assert result.trials.reason[0].startswith("it passed in ")
    assert names(result.trials.query("status == 'wrong'").solution) == ["wrong_every_fifth_launch"]
    assert names(result.winners.solution) == ["sound_but_slower"]


def test_a_leader_whose_bits_change_wins_only_if_that_is_allowed(run):
    kernels = ["changes_its_bits", "sound_but_slower"]
    result = run(kernels, (32, 32, 32))
    assert "its bits have changed" in result.trials.query("status == 'wrong'").reason.item()
    assert names(result.winners.solution) == ["sound_but_slower"]
    result = run(kernels, (32, 32, 32), deterministic=False, fresh=True)
    assert names(result.winners.solution) == ["changes_its_bits"]


def test_with_no_valid_solution_the_exit_status_is_1(planted, command, write_config, tmp_path):
    path = write_config(config(["writes_a_nan"], (8, 8, 8)))
    ended = command(path, "-o", tmp_path / "out", "--device", "cpu")
    assert ended.status == 1
    assert "no valid solution" in ended.out
    assert list(pd.read_csv(tmp_path / "out/winners.csv").validation) == ["failed"]


def test_a_command_is_warned_while_another_is_timing_on_its_device(
    run, command, notices, write_config, tmp_path
):
    run(["sound"], (8, 8, 8))
    path, out = write_config(config(["sound"], (8, 8, 8)), "other.yaml"), tmp_path / "out"
    commands = [
        ("validate", out),
        ("compare", out, "--peer", "numpy", "--rounds", 1),
        (path, "-o", out),
    ]

    def is_warned(words):
        ended = command(*words, "--device", "cpu")
        assert ended.status == 0
        return "a slower kernel may win" in ended.err

    during = []
    notices.problem_ended = lambda *_: during.extend(map(is_warned, commands))
    tuner.tune(path, tmp_path / "first", device="cpu", observer=notices)
    assert during == [True] * 3 and not is_warned(commands[0])
    assert not any("Another" in each for each in notices)


def test_a_command_that_was_warned_counts_after_the_first_has_ended(cpu, notices):
    with ExitStack() as first, ExitStack() as second:
        for each in first, second:
            each.enter_context(timing_on([cpu.info], notices))
        first.close()
        first.enter_context(timing_on([cpu.info], notices))
    with timing_on([cpu.info], notices):
        assert len(notices) == 2


def test_a_host_that_shares_the_temporary_folder_is_not_warned(cpu, notices, monkeypatch):
    with timing_on([cpu.info], notices):
        monkeypatch.setattr(socket, "gethostname", lambda: "another")
        with timing_on([cpu.info], notices):
            assert notices == []


@pytest.mark.parametrize("error", [PermissionError, NotImplementedError])
def test_timing_goes_on_unwarned_where_files_cannot_be_locked(cpu, notices, monkeypatch, error):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    with timing_on([cpu.info], notices):
        assert notices == []
