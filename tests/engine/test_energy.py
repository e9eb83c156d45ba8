"""An energy study: readings of every trial, their noise, ranking again and repeating a run."""

import io
import itertools
import json
import math
import random
import shutil
import sys

import pandas as pd
import pytest
import yaml

import tuner
from tuner.reporting.trial import ENERGY_DETAILS
from tuner.targets.sensor import Sensor

ALL, ENERGY = {"Sensors": {"Trials": "all"}}, {"Objective": "energy"}


@pytest.fixture
def study(simulated):
    """0 is the fastest, 2 the most frugal, and 1 has the least product. 3 is far behind."""
    simulated.time_us = lambda p: (1000.0, 1100.0, 1600.0, 5000.0)[p.X]
    simulated.watts = lambda p: (400, 250, 150, 300)[p.X]
    return lambda keys, **options: simulated.tune({"X": range(4)}, keys=keys, **options)


def x_of(rows):
    return [int(name.rpartition("X")[2]) for name in rows.solution]


def table(result, name):
    return pd.read_csv(result.folder / name)


def test_every_trial_can_have_readings_while_time_decides(study):
    result = study({"Sensors": {"Trials": "all", "Window": "2.5s"}})
    trials = result.trials
    assert list(trials.query("stage == 'search'").energy_mj) == [400, 275, 240, 1500]
    assert trials.energy_mj.notna().all() and set(trials.sensor_window_s) == {2.5}
    best = result.winners.iloc[0]
    assert (best.time_us, best.energy_mj, best.idle_power_w, best.power_limit_w) == (
        1000,
        400,
        50,
        700,
    )
    assert x_of(table(result, "tradeoffs.csv")) == [0, 1, 2]


def test_power_that_is_not_the_devices_alone_gets_a_notice(study, notices, monkeypatch):
    monkeypatch.setattr(Sensor, "caveat", "its power includes the CPU's")
    study({}, observer=notices)
    assert notices[-1].endswith("not the device's alone. fake: its power includes the CPU's.")


def test_all_trials_is_no_fault_where_there_is_no_sensor(simulated, notices):
    result = simulated.tune({"X": [0]}, keys=ALL, observer=notices)
    assert not result.unsolved and not (result.folder / "sensor_samples.csv").exists()
    assert any("No sensor reads" in each and "no PCI address" in each for each in notices)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"Sensors": {"Window": "1ms"}}, "Window cannot be"),
        ({"Sensors": {"Meter": "cat"}}, "unknown key Meter"),
        ({"Sensors": {"Trials": "winners"}} | ENERGY, "needs readings of all trials"),
        ({"GlobalParameters": {"HardwareMonitor": False}} | ALL, "Remove one of them"),
    ],
)
def test_settings_that_cannot_work_are_refused(study, keys, words):
    with pytest.raises(tuner.InputError, match=words):
        study(keys)


def test_a_finalists_error_is_from_its_runs_and_each_runs_readings_are_kept(simulated):
    watts = itertools.cycle([90, 110])
    simulated.watts = lambda p: next(watts)
    result = simulated.tune({"X": [0]}, keys=ENERGY)
    samples = table(result, "sensor_samples.csv").groupby("trial")
    assert list(result.trials.stage[list(samples.groups)]) == ["search", "final"]
    final = samples.get_group(1)
    assert list(final.run) == list(range(8))
    assert result.winners.energy_error_mj.item() == pytest.approx(1.25 * final.power_w.sem())


def test_readings_stay_with_their_trials_after_a_crash_and_no_link_is_written_to(study, tmp_path):
    path = study(ALL).folder / "sensor_samples.csv"
    before = path.read_text() + "99,0,window,0.5,1,1,1,\n2,0,win"
    (outside := tmp_path / "outside").write_text(before)
    path.unlink()
    path.symlink_to(outside)
    result = study(ALL, sizes=[(64, 64, 64), (32, 32, 32)])
    samples, trials = pd.read_csv(path), result.trials
    assert list(samples.power_w) == list(trials.query("stage != 'confirm'").power_w)
    assert list(samples.trial) == list(trials.query("stage != 'confirm'").index)
    assert outside.read_text() == before


def test_a_folder_without_the_newest_columns_opens_and_resumes(study, command):
    folder = study(ENERGY).folder
    for name in "trials.csv", "winners.csv":
        rows = pd.read_csv(folder / name, dtype=str)
        rows = rows.drop(columns=[*ENERGY_DETAILS, *{"objective"}.intersection(rows)])
        rows.to_csv(folder / name, index=False)
    record = json.loads((folder / "run.json").read_text())
    del record["options"], record["kernel_files"], record["software"], record["method"]["sensing"]
    (folder / "run.json").write_text(json.dumps(record))
    assert command("rank", folder, "--by", "edp").status == command("show", folder).status == 0
    assert x_of(tuner.tune(folder, folder.with_name("again")).winners) == [2]
    before = pd.read_csv(folder / "trials.csv")
    pd.testing.assert_frame_equal(study(ENERGY).trials[before.columns], before)


@pytest.mark.parametrize("seed", range(5))
def test_noise_is_not_presented_as_a_front(simulated, seed):
    rng, simulated.energy_error = random.Random(seed), 0.02
    simulated.time_us = lambda p: (1000 if p.X < 8 else 1300) * rng.uniform(0.995, 1.005)
    simulated.watts = lambda p: (300 if p.X < 8 else 150) * rng.uniform(0.98, 1.02)
    result = simulated.tune({"X": range(16)}, keys=ALL)
    front = table(result, "tradeoffs.csv")
    assert [x // 8 for x in x_of(front)] == [0, 1]
    assert [len(each.split()) for each in front.ties] == [7, 7]
    assert front.solution[0] == result.winners.solution.item()


@pytest.mark.parametrize(
    ("by", "order"), [("time", [0, 1, 2, 3]), ("energy", [2, 1, 0, 3]), ("edp", [1, 2, 0, 3])]
)
def test_a_folder_is_ranked_again_with_no_device(study, simulated, command, by, order):
    folder = study(ALL).folder
    before = {path: path.read_bytes() for path in folder.iterdir()}
    simulated.time_us = simulated.watts = None
    ranked = pd.read_csv(io.StringIO(command("rank", folder, "--by", by, "--csv").out))
    assert (x_of(ranked), list(ranked["rank"])) == (order, [1, 2, 3, 4])
    assert x_of(ranked[ranked.confirmed]) == [0]
    assert ("not confirmed" in command("rank", folder, "--by", by).out) == (by != "time")
    assert before == {path: path.read_bytes() for path in folder.iterdir()}


def test_a_terminal_gets_marks_in_place_of_remarks(study, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    *_, row, _, legend = command("rank", study(ALL).folder, "--by", "energy").out.splitlines()
    assert row.endswith(" ?") and legend == "? not confirmed"


def test_ranking_says_which_readings_a_folder_lacks(study, command):
    ended = command("rank", study({}).folder, "--by", "energy")
    assert ended.status == 2 and "Sensors: {Trials: all}" in ended.err
    ended = command("rank", study(ENERGY, fresh=True).folder, "--by", "energy")
    assert ended.status == 0 and "no energy reading: 1 trial." in ended.err


def test_the_objective_may_change_where_all_trials_have_readings(study):
    searched = len(study(ALL).trials.query("stage == 'search'"))
    for keys, best in (ENERGY, 2), (ALL, 0):
        result = study(keys)
        assert x_of(result.winners) == [best]
        assert len(result.trials.query("stage == 'search'")) == searched


@pytest.mark.parametrize("others", [[], [{}]], ids=["one device", "two"])
def test_ties_in_time_do_not_outlive_that_objective(study, simulated, others):
    simulated.others = others
    simulated.time_us, simulated.watts = lambda p: 1000.0 + p.X, lambda p: 100 * (1 + p.X)
    assert study(ALL).winners.ties.notna().all()
    result = study(ENERGY, device="all")
    assert x_of(result.winners) == [0] and result.winners.ties.isna().all()
    assert len(study(ENERGY).trials) == len(result.trials)


@pytest.mark.parametrize("has_the_column", [True, False])
def test_an_interrupted_change_of_objective_goes_on(simulated, notices, has_the_column):
    def interrupt(*_):
        raise KeyboardInterrupt

    sizes, forks = [(64, 64, 64), (96, 64, 64)], {"X": range(3)}
    simulated.time_us, simulated.watts = lambda p: 1000.0 + p.X, lambda p: 100 * (1 + p.X)
    first = simulated.tune(forks, sizes, ALL)
    if not has_the_column:
        rows = pd.read_csv(path := first.folder / "trials.csv", dtype=str)
        rows.drop(columns="objective").to_csv(path, index=False)
    notices.problem_ended = interrupt
    with pytest.raises(KeyboardInterrupt):
        simulated.tune(forks, sizes, ENERGY, observer=notices)
    result = simulated.tune(forks, sizes, ENERGY)
    assert result.winners.ties.isna().all()
    confirmed = result.trials.query("stage == 'confirm'")
    assert list(confirmed.objective) == ["time", "time", "energy", "energy"]


def test_rounds_with_no_readings_hide_no_earlier_ones(study, simulated, command):
    simulated.time_us = lambda p: 1000.0 + 50 * p.X
    before = x_of(table(study(ENERGY), "tradeoffs.csv"))
    result = study({})
    assert x_of(result.winners) == [0]
    assert x_of(table(result, "tradeoffs.csv")) == before == [0, 1, 2]
    ended = command("rank", result.folder, "--by", "energy", "--csv")
    assert x_of(pd.read_csv(io.StringIO(ended.out))) == [2, 1, 3, 0]


def test_repeating_a_folder_resumes_no_other_run(study, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    study(ALL)
    repeated = tuner.tune("out").trials
    pd.testing.assert_frame_equal(tuner.tune("out").trials, repeated, check_dtype=False)
    study(ENERGY)
    with pytest.raises(tuner.InputError, match="holds a run of another config"):
        tuner.tune("out")


@pytest.mark.parametrize("repeats", [1, 3])
def test_a_ranking_by_time_has_the_winners_energy(study, command, repeats):
    folder = study({"GlobalParameters": {"NumBenchmarks": repeats}}).folder
    (folder / "previous").write_text("a user's notes")
    ended = command("rank", folder, "--by", "time", "--csv")
    assert ended.status == 0
    energies = pd.read_csv(io.StringIO(ended.out)).energy_mj
    assert energies[0] == 400 and energies[1:].isna().all()


def test_a_ranking_says_that_a_retuning_has_set_trials_aside(study, command):
    assert "previous" not in command("rank", study(ALL).folder, "--by", "energy").err
    assert "previous/1" in command("rank", study(ALL, retune=True).folder, "--by", "energy").err


@pytest.mark.parametrize(
    ("us", "watts", "verdict"),
    [
        (1600, 153, "holds"),
        (1600, 180, "uses 20% more energy"),
        (2400, 100, "slower by 50%"),
        (2400, 150, "slower by 50%, uses 50% more energy"),
    ],
)
def test_validating_checks_an_energy_winners_energy(study, simulated, command, us, watts, verdict):
    folder, once = study(ENERGY).folder, iter([999])
    simulated.time_us, simulated.watts = lambda p: us, lambda p: next(once, watts)
    ended = command("validate", folder)
    assert ended.err.endswith(f": {verdict}\n")
    assert ended.out.split()[-2:] == ["240.00", f"{us * watts / 1000:.2f}"]


def test_one_slow_timing_does_not_fail_the_gate(study, simulated, command):
    folder, first = study({}).folder, iter([9000])
    tuned_us = pd.read_csv(folder / "winners.csv").time_us[0]
    simulated.time_us = lambda p: next(first, tuned_us)
    ended = command("validate", folder, "--json", "--fail-slower", "1")
    assert (ended.status, json.loads(ended.out)["winners"][0]["time_us"]) == (0, tuned_us)


def test_the_gate_holds_an_energy_winner_to_its_energy(study, simulated, command):
    folder = study(ENERGY).folder
    simulated.time_us, simulated.watts = lambda p: 1600, lambda p: 180
    ended = command("validate", folder, "--fail-slower", "10")
    assert ended.status == 1 and "uses 20.0% more energy, past the limit of 10%" in ended.out
    ended = command("validate", folder, "--json", "--fail-slower", "25")
    assert (ended.status, json.loads(ended.out)["winners"][0]["verdict"]) == (0, "more energy")
    simulated.watts = None
    ended = command("validate", folder, "--fail-slower", "25")
    assert ended.status == 1 and "cannot check: no sensor reads the power" in ended.out
    assert command("validate", folder).status == 0


def test_validating_says_when_it_cannot_measure_as_the_run_did(study, simulated, command):
    folder = study(ENERGY, meter="echo 5").folder
    assert "not checked: the run had --meter `echo 5`" in command("validate", folder).err
    assert "now mJ" in command("validate", folder, "--meter", "echo 6").out
    folder, simulated.watts = study(ENERGY, fresh=True).folder, None
    assert "not checked: no sensor reads the power" in command("validate", folder).err


def test_a_record_alone_repeats_its_run(study, tmp_path, notices):
    keys = {"Sensors": {"Trials": "all", "Window": 3}, "Search": {"Strategy": "random"}}
    first = study(keys | {"Cache": "warm"}, seed=5, budget_s=900, timeout_s=7)
    (alone := tmp_path / "sent").mkdir()
    shutil.copy(first.folder / "run.json", alone)
    for name in "kernel.cl", "simulated.yaml":
        (tmp_path / name).unlink()
    again = tuner.tune(alone / "run.json", tmp_path / "again", observer=notices)
    pd.testing.assert_frame_equal(again.trials, first.trials)
    for key in "seed", "method", "options", "custom_kernels", "config_file", "software":
        assert again.record[key] == first.record[key]
    assert {"python", "numpy", "pyopencl", "fingerprint"} <= first.record["software"].keys()
    assert "That is a program" in notices[0] and not any("recorded" in each for each in notices)
    with pytest.raises(tuner.InputError, match="CustomKernel"):
        tuner.tune(alone, tmp_path / "refused", custom_kernels=False)


def test_a_repeat_keeps_the_device_a_file_of_sizes_and_kernels_of_one_name(simulated, tmp_path):
    def kernel(file):
        (tmp_path / file).write_text(f"X {file}")
        return {
            "Source": file,
            "Name": "k",
            "Arguments": [*"ABCD", "alpha", "beta"],
            "GlobalSize": 1,
        }

    simulated.others = [{"name": "small", "compute_units": 2}]
    of, sizes = {"DataType": "s"}, [{"Exact": [8, 8, 8]}]
    groups = [{"BenchmarkFinalParameters": [{"ProblemSizes": sizes}]} for _ in range(2)]
    groups[0]["CustomKernel"] = kernel("own.cl")
    configs = {
        "nested": {"CustomKernel": kernel("top.cl"), "BenchmarkProblems": [[of, *groups]]},
        "alternate": {"CustomKernel": kernel("top.cl"), "ProblemType": of},
    }
    (tmp_path / "sizes").write_text(yaml.dump(sizes))
    for name, config in configs.items():
        (path := tmp_path / f"{name}.yaml").write_text(f"Spare: &spare 1\n{yaml.dump(config)}")
        listed = tmp_path / "sizes" if name == "alternate" else None
        first = tuner.tune(path, tmp_path / name, sizes=listed, device="small")
        again = tuner.tune(first.folder, tmp_path / f"{name} again")
        pd.testing.assert_frame_equal(again.trials, first.trials)


@pytest.mark.parametrize(
    "damage",
    [{"config": [1]}, {"config": {"ProblemType": 3}}, {"kernel_files": {"kernel.cl": "other"}}],
)
def test_a_damaged_record_is_named(study, command, damage, tmp_path):
    path = study({}).folder / "run.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    ended = command(path.parent, "-o", tmp_path / "again")
    assert ended.status == 2 and "run.json" in ended.err and "gemm-tuner-" not in ended.err


def test_a_config_may_have_the_records_name_and_a_budget_no_end(study, tmp_path):
    (path := tmp_path / "run.json").write_text(json.dumps(study({}).record["config"]))
    assert (
        tuner.tune(path, tmp_path / "other", budget_s=math.inf).record["options"]["budget_s"]
        is None
    )


def test_a_recorded_meter_never_runs_unasked(study, tmp_path, notices):
    folder = study(ALL, meter="echo 5").folder
    assert not tuner.tune(folder, tmp_path / "again", observer=notices).record["method"]["sensing"][
        "meter"
    ]
    assert any("`echo 5`, which runs only if" in each for each in notices)
    with pytest.raises(
        tuner.InputError, match=r"--meter was `echo 5` and is now not given.*fresh\.$"
    ):
        study(ALL)


@pytest.mark.skipif(sys.platform == "win32", reason="the meter is for a POSIX shell")
def test_a_meter_is_read_in_the_worker(run_planted, tmp_path):
    meter = f"echo $GEMM_TUNER_DEVICE_ID >{tmp_path}/id; while echo 120.5; do sleep 0.02; done"
    extra = "Sensors: {Trials: all, Window: 0.1s, Lag: 0.1s}"
    result = run_planted(["sound"], (24, 24, 24), extra=extra, meter=meter)
    best, samples = result.winners.iloc[0], table(result, "sensor_samples.csv")
    assert (best.power_w, best.idle_power_w) == (120.5, 120.5) and best.sensor.startswith("meter")
    assert best.energy_mj > best.energy_error_mj >= 0
    assert set(samples.phase) == {"idle", "lag", "window"}
    assert (tmp_path / "id").read_text().strip() == str(best.device_id)


@pytest.mark.skipif(sys.platform == "win32", reason="the meter is for a POSIX shell")
def test_a_slow_meter_is_not_taken_for_none(run_planted, notices):
    extra = "Sensors: {Window: 0.1s, Lag: 0.3s}"
    run_planted(["sound"], (8, 8, 8), extra=extra, meter="echo 5; sleep 9", observer=notices)
    (about,) = (each for each in notices if "power" in each)
    assert "lengthen Window" in about
