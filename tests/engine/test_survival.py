"""A broken kernel costs one trial, and an interruption only the trials in flight."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import psutil
import pytest

import tuner
from tests.support import benches
from tests.support.planted import config, names
from tuner.device import cache_folders
from tuner.engine import worker

SIZE = (16, 16, 16)


def searched(trials):
    return trials.query("stage == 'search'").replace("pruned", "ok")


def test_each_way_of_failing_costs_one_trial_and_is_not_tried_again(run_planted):
    kernels = ["does_not_compile", "crashes_the_compiler", "hangs_the_compiler", "crashes", "hangs"]
    result = run_planted([*kernels, "sound"], SIZE, timeout_s=5)
    trials = searched(result.trials)
    assert list(trials.status) == ["build_failed", "crashed", "timeout", "crashed", "timeout", "ok"]
    assert "the compiler took more than 5 s" in trials.reason[2]
    assert "the check at s NN 16x16x16 took more than 5 s" in trials.reason[4]
    assert names(result.winners.solution) == ["sound"]
    log = result.folder / trials.reason[0].split()[1].rstrip(":")
    assert "error" in log.read_text()
    assert "this is not C" in log.with_suffix(".cl").read_text()

    later = run_planted([*kernels, "sound"], SIZE, (17, 17, 17), timeout_s=5).trials
    assert names(searched(later).query("m == 17").solution) == ["does_not_compile", "sound"]


@pytest.fixture
def lost(monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "Benchmarker", benches.FragileBench)
    monkeypatch.setenv(benches.LOST, str(tmp_path / "lost"))
    return tmp_path / "lost"


def test_after_a_poisoned_context_the_others_get_a_fresh_worker(run_planted, lost):
    result = run_planted(["sound", "poisons_the_context", "sound_but_slower"], SIZE)
    assert list(searched(result.trials).status) == ["ok", "launch_failed", "ok"]
    assert names(result.winners.solution) == ["sound"]


def test_a_lost_device_stops_the_run_and_blames_no_untried_candidate(run_planted, lost, tmp_path):
    kernels = ["sound_but_slower", "loses_the_device", "sound"]
    with pytest.raises(tuner.DeviceError, match="cannot run a known-good kernel"):
        run_planted(kernels, SIZE)
    trials = pd.read_csv(tmp_path / "out/trials.csv")
    assert list(trials.status) == ["ok", "launch_failed"]
    assert "the device was lost after this" in trials.reason[1]
    lost.unlink()
    result = run_planted(kernels, SIZE)
    assert names(searched(result.trials).solution) == kernels
    assert names(result.winners.solution) == ["sound"]


def test_no_kernel_is_blamed_for_a_compiler_with_no_disk(run_planted, monkeypatch, tmp_path):
    monkeypatch.setattr(cache_folders, "_LEAST_FREE_BYTES", 2**62)
    with pytest.raises(tuner.DeviceError, match="is full"):
        run_planted(["does_not_compile"], SIZE)
    assert pd.read_csv(tmp_path / "out/trials.csv").empty


@pytest.fixture
def start(planted, write_config, tmp_path):
    """Starts `tune` in a process of its own, and waits for that many trials."""
    started = []

    def popen(kernels, copies=1, trials=0, out="out", **options):
        path = write_config(config(kernels, SIZE, copies=copies))
        words = [sys.executable, "-m", "tuner", path, "-o", tmp_path / out, "--device", "cpu"]
        # A suite that runs in the background ignores SIGINT, and so would its children.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        process = subprocess.Popen(words, stderr=subprocess.PIPE, text=True, **options)
        signal.signal(signal.SIGINT, inherited)
        started.append(process)
        journal = tmp_path / out / "trials.csv"
        while trials and (not journal.exists() or journal.read_text().count("\n") <= trials):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.005)
        return process

    yield popen
    for process in started:
        with process:
            process.kill()


def alive(processes):
    _, left = psutil.wait_procs(processes, timeout=5)
    return [process for process in left if process.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("kernel", ["hangs", "hangs_the_compiler"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_child_outlives_a_run_that_is_stopped_during_a_hang(start, kernel, ending):
    process = start(["sound", "sound_but_slower", kernel], trials=int(kernel == "hangs") * 2)
    while not (children := psutil.Process(process.pid).children()):
        time.sleep(0.01)
    time.sleep(2.5)
    children = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(ending)
    assert process.wait(10) == (130 if ending == signal.SIGINT else -ending)
    assert alive(children) == []
    assert "Traceback" not in process.stderr.read()


def test_a_killed_run_with_a_torn_row_resumes_and_repeats_only_that_row(
    start, run_planted, tmp_path, command
):
    kernels = ["crashes", "sound", "sound_and_quick"]
    process = start(kernels, copies=4, trials=5)
    process.kill()
    process.wait()
    journal = tmp_path / "out/trials.csv"
    *whole, last = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(whole) + last[: len(last) // 2])
    assert "partial" in command("show", tmp_path / "out").out

    trials = searched(run_planted(kernels, SIZE, copies=4).trials)
    assert journal.read_text().startswith("".join(whole))
    assert len(trials) == trials.solution.nunique() == 12
    assert "partial" not in command("show", tmp_path / "out").out


def test_a_run_that_fills_the_disk_says_so_and_resumes(simulated, tmp_path, monkeypatch, command):
    journal, open_file = tmp_path / "out/trials.csv", Path.open

    def open_on_a_full_disk(path, mode="r", *others, **options):
        if path == journal and mode == "a":
            with open_file(path, mode) as file:
                file.write("Cij_Aik_Bjk_SB,64,6")
        return open_file(path if "r" in mode else Path("/dev/full"), mode, *others, **options)

    simulated.tune({"X": range(5)})
    config = tmp_path / "simulated.yaml"
    config.write_text(config.read_text().replace("  - 4\n", "  - 4\n  - 5\n  - 6\n"))
    with monkeypatch.context() as patch:
        simulated.time_us = lambda p: patch.setattr(Path, "open", open_on_a_full_disk) or 1000.0
        ended = command(config, "-o", tmp_path / "out")
    assert (ended.status, "No space left on device. Make room" in ended.err) == (1, True)
    assert not journal.read_text().endswith("\n")
    simulated.time_us = lambda p: 1000.0
    trials = searched(simulated.tune({"X": range(7)}).trials)
    assert len(trials) == trials.solution.nunique() == 7


def test_two_runs_with_a_home_that_cannot_be_written_both_finish(start, tmp_path):
    home = str(tmp_path / "planted.cl/home")  # not even root can make a folder there
    environment = {k: v for k, v in os.environ.items() if "CACHE" not in k} | {"HOME": home}
    processes = [start(["sound_and_quick"], out=out, env=environment) for out in "ab"]
    for process, out in zip(processes, "ab", strict=True):
        assert process.wait() == 0, process.stderr.read()
        assert set(pd.read_csv(tmp_path / out / "trials.csv").validation) == {"passed"}
