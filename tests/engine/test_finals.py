"""The final round, on a simulated device."""

import contextlib
import itertools
import json
import random

import pandas as pd
import pytest

import tuner
from tuner.targets.drivers import find_sensor


def winner(result):
    return result.winners.iloc[0]


@pytest.mark.parametrize("order", [[0, 3], [3, 0]])
@pytest.mark.parametrize("drift", [0.1, -0.1])
def test_three_per_cent_shows_through_noise_and_drift(simulated, order, drift):
    right = 0
    for seed in range(20):
        noise, steps = random.Random(seed), itertools.count()

        def time_us(p, noise=noise, steps=steps):
            # Most of the drift falls between the two search trials, where it misleads most.
            level = 1 + drift * (1 - 0.5 ** next(steps))
            return (1000 + 10 * p.X) * level * noise.gauss(1, 0.01)

        simulated.time_us = time_us
        right += winner(simulated.tune({"X": order}, fresh=True)).parameters == '{"X": 0}'
    assert right >= 19


def test_identical_kernels_tie_and_a_slower_one_does_not(simulated, command):
    noise = random.Random(0)
    simulated.time_us = lambda p: (1100 if p.X == 2 else 1000) * noise.gauss(1, 0.01)
    result = simulated.tune({"X": [0, 1, 2]})
    best = winner(result)
    assert {name[-1] for name in (best.solution, *best.ties.split())} == {"0", "1"}
    assert 0 < best.spread < 0.04
    assert best.samples >= 16
    assert "tied with 1" in command("show", result.folder).out


def test_no_output_presents_a_finalist_that_failed_its_confirmation_as_good(simulated, command):
    simulated.time_us = lambda p: 1000.0 + p.X
    simulated.is_right = lambda p: p.X != 0
    for _ in ("run", "resumed"):
        result = simulated.tune({"X": [0, 1, 2]})
        trials = pd.read_csv(result.folder / "trials.csv")
        failed = trials[trials.solution.str.endswith("X0")]
        assert list(failed.status) == ["disqualified", "disqualified", "wrong"]
        assert set(failed.validation) == {"failed"}
        assert failed[["time_us", "gflops"]].isna().all(axis=None)
        assert failed.reason[0].startswith("it passed in 1000 us, but its confirm trial at")
        assert not trials.ties.str.contains("X0", na=False).any()
        assert [name[-2:] for name in winner(result)[["solution", "ties"]]] == ["X1", "X2"]
    assert "tied with 1" in command("show", result.folder).out


def test_a_lucky_search_time_neither_wins_nor_is_recorded(simulated):
    lucky = iter([900.0])
    simulated.time_us = lambda p: next(lucky, 1020.0) if p.X else 1000.0
    result = simulated.tune({"X": [0, 1]})
    assert (winner(result).parameters, winner(result).time_us) == ('{"X": 0}', 1000)
    stack = pd.read_csv(result.folder / "Cij_Aik_Bjk_SB_00.csv").iloc[0]
    assert stack.WinnerGFlops == max(stack.iloc[-2:]) == winner(result).gflops


def test_those_left_ahead_of_the_winner_on_paper_are_timed_again_too(simulated):
    trials = itertools.count()
    simulated.time_us = lambda p: 1000.0 + p.X if next(trials) < 9 else 1100.0 - 5 * (p.X == 8)
    assert winner(simulated.tune({"X": range(9)})).parameters == '{"X": 8}'


@pytest.fixture
def three_kernels(simulated):
    simulated.time_us = lambda p: (1000.0, 1200.0, 1500.0)[p.X]
    simulated.watts = lambda p: (300, 200, 250)[p.X]
    return {"X": [0, 1, 2]}


def test_time_picks_the_fastest_and_flags_throttling(simulated, three_kernels, command):
    simulated.throttle = frozenset({"thermal", "power_cap"})
    result = simulated.tune(three_kernels)
    best = winner(result)
    assert (best.time_us, best.power_w, best.energy_mj) == (1000, 300, 300)
    assert best.gflops_per_w == pytest.approx(best.gflops / 300)
    assert (best.throttle, best.sensor_samples, best.sensor) == ("power_cap thermal", 40, "fake")
    assert "throttled: power_cap thermal" in command("show", result.folder).out


@pytest.mark.parametrize("keys", [{"Objective": "energy"}, {"Search": {"Objective": "Energy"}}])
def test_energy_picks_the_most_frugal_and_gives_the_trade_offs(simulated, three_kernels, keys):
    result = simulated.tune(three_kernels, keys=keys)
    best = winner(result)
    assert (best.time_us, best.power_w, best.energy_mj, best.throttle) == (1200, 200, 240, "none")
    front = pd.read_csv(result.folder / "tradeoffs.csv")
    assert list(zip(front.time_us, front.energy_mj, strict=True)) == [(1000, 300), (1200, 240)]


def test_energy_is_refused_with_no_power_sensor(simulated, tmp_path):
    with pytest.raises(tuner.InputError, match="needs a power sensor"):
        simulated.tune({"X": [0]}, keys={"Objective": "energy"})
    assert not (tmp_path / "out").exists()


def test_energy_is_measured_for_those_that_a_wrong_leader_pruned(simulated):
    simulated.time_us = lambda p: 1000.0 + 50 * p.X if p.X else 100.0
    simulated.watts = lambda p: 100 if p.X == 5 else 300
    simulated.is_right = lambda p: p.X > 0
    result = simulated.tune({"X": range(6)}, keys={"Objective": "energy"})
    assert winner(result).energy_mj == 125


@pytest.mark.parametrize("seed", range(40))
def test_the_best_valid_solution_wins_across_groups_failures_and_interruptions(simulated, seed):
    rng, sizes = random.Random(seed), (32, 64)
    times = {(x, m): rng.uniform(1000, 2000) for x in range(6) for m in sizes}
    wrong = {key for key in times if rng.random() < 0.15}
    groups = [
        (rng.sample(range(6), rng.randint(1, 4)), rng.sample(sizes, rng.randint(1, 2)))
        for _ in range(3)
    ]
    steps, stops = itertools.count(), {rng.randrange(80) for _ in range(3)}

    def unless_interrupted(value):
        if next(steps) in stops:
            raise KeyboardInterrupt
        return value

    simulated.time_us = lambda p: unless_interrupted(times[p.X, p.m])
    simulated.is_right = lambda p: unless_interrupted((p.X, p.m) not in wrong)
    nested = [
        {
            "ForkParameters": {"X": xs},
            "BenchmarkFinalParameters": [{"ProblemSizes": [{"Exact": [m, 8, 8]} for m in ms]}],
        }
        for xs, ms in groups
    ]
    keys = dict.fromkeys(("ProblemType", "ProblemSizes", "ForkParameters"))
    keys |= {"Alpha": 1, "Beta": 0, "BenchmarkProblems": [[{"DataType": "s"}, *nested]]}
    result = None
    while not result:
        with contextlib.suppress(KeyboardInterrupt):
            result = simulated.tune({"X": []}, keys=keys)
    trials = result.trials
    barred = {json.loads(each)["X"] for each in trials.query("status == 'wrong'").parameters}
    for row in result.winners.fillna({"time_us": 0}).itertuples():
        valid = {x for xs, ms in groups if row.m in ms for x in xs} - barred
        assert row.time_us == pytest.approx(min((times[x, row.m] for x in valid), default=0))
    assert len(simulated.tune({"X": []}, keys=keys).trials) == len(trials)


@pytest.mark.gpu
def test_on_a_gpu_energy_picks_the_most_frugal_finalist(gpu, write_config, tmp_path):
    if not ((sensor := find_sensor(gpu.info)) and sensor.has_power):
        pytest.skip("no power sensor")
    path = write_config("""
        ProblemType: {DataType: s}
        ProblemSizes: [Exact: [2048, 2048, 2048]]
        ForkParameters: {ThreadTile: [[4, 4], [8, 8]], DepthU: 8}
        Objective: energy
    """)
    result = tuner.tune(path, tmp_path / "out", device="gpu")
    best = winner(result)
    assert best.energy_mj == result.trials.query("stage == 'final'").energy_mj.min()
    assert best.energy_mj == pytest.approx(best.power_w * best.time_us / 1000, rel=0.3)
    assert best.solution in set(pd.read_csv(result.folder / "tradeoffs.csv").solution)
