"""`--retune`, on a simulated device whose driver is updated."""

from dataclasses import replace

import pytest

import tuner
from tuner.errors import InputError
from tuner.library.file import read_library

FORKS = {"TILE": [1, 2, 3]}
SIZES = [(m, 64, 64) for m in (10, 20, 30)]


@pytest.fixture
def updated(simulated):
    """M is best served by a tile of M / 10. Then 2 becomes slow, and 3 wrong."""
    simulated.time_us = lambda p: 1000.0 + 500 * abs(p.TILE - p.m // 10)
    simulated.tune(FORKS, SIZES)
    simulated.info = replace(simulated.info, driver="next")
    simulated.time_us = lambda p: {1: 1020.0, 2: 3000.0, 3: 1000.0}[p.TILE]
    simulated.is_right = lambda p: p.TILE != 3
    return simulated


def searches(run):
    return run.trials.query("stage == 'search'").groupby("m").size().to_dict()


@pytest.mark.parametrize("budget_s", [None, 600])
def test_only_what_no_longer_holds_is_searched(updated, notices, budget_s):
    before = (updated.folder / "out/trials.csv").read_text()
    with pytest.raises(InputError, match="--retune"):
        updated.tune(FORKS, SIZES)
    run = updated.tune(FORKS, SIZES, retune=True, observer=notices, budget_s=budget_s)
    verdicts = [notice.split(": ")[1] for notice in notices if notice.startswith("[")]
    assert verdicts == ["holds", "slower by 200%", "wrong"]
    assert searches(run) == {10: 1, 20: 2, 30: 3}
    (library,) = read_library(run.folder / "library.yaml")
    assert (library.device.driver, run.record["untried"]) == ("next", 0)
    assert [entry.time_us for entry in library.entries] == [1020] * 3
    assert (run.folder / "previous/1/trials.csv").read_text() == before


def test_progress_is_shown_for_searches_alone(updated, notices):
    shown = []
    notices.progress = shown.append
    updated.tune(FORKS, SIZES, retune=True, observer=notices)
    assert {each.problem.m for each in shown} == {20, 30}


def test_an_interrupted_retuning_goes_on_with_the_old_winners(updated):
    def interrupt(p):
        if p.m == 20:
            raise KeyboardInterrupt
        return 1000.0

    updated.time_us, updated.is_right = interrupt, lambda p: True
    with pytest.raises(KeyboardInterrupt):
        updated.tune(FORKS, SIZES, retune=True)
    updated.time_us = lambda p: 1000.0
    run = updated.tune(FORKS, [*SIZES, (40, 64, 64)], retune=True)
    assert searches(run) == {10: 1, 20: 1, 30: 1, 40: 3}
    updated.tune(FORKS, SIZES, retune=True)
    assert sorted(path.name for path in run.folder.glob("previous/*")) == ["1", "2"]


def test_a_winner_by_energy_must_hold_in_energy(simulated, notices):
    simulated.watts, keys = lambda p: 100.0 * p.TILE, {"Objective": "energy"}
    simulated.tune(FORKS, keys=keys)
    simulated.watts = lambda p: 300.0 / p.TILE
    run = simulated.tune(FORKS, keys=keys, retune=True, observer=notices)
    assert "[1/1] s NT 64x64x64: 200% more energy" in notices
    assert list(run.winners.energy_mj) == [100]


def test_what_is_no_update_is_refused_with_nothing_moved(updated):
    for options, message in [
        ({"fresh": True}, "Give one of them"),
        ({"scheduler": "unused"}, "one device"),
        ({"keys": {"Cache": "warm"}}, "timing method has changed"),
    ]:
        with pytest.raises(InputError, match=message):
            updated.tune(FORKS, SIZES, retune=True, **options)
    assert not (updated.folder / "out/previous").exists()


def test_a_folder_given_as_the_config_is_the_one_retuned(updated, notices, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="name with -o the folder"):
        tuner.tune("out", fresh=True)
    assert searches(tuner.tune("out", retune=True)) == {10: 1, 20: 2, 30: 3}
    assert (tmp_path / "out/previous/1").exists() and not (tmp_path / "results").exists()
    tuner.tune("out", "new", retune=True, observer=notices)
    assert any("new holds no winners to keep" in each for each in notices)
