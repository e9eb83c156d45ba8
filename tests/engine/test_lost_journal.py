"""A run never erases a winner because the journal has lost its record."""

import pytest

import tuner

FORKS = {"X": [1, 2]}
A, B, C = (8, 8, 8), (9, 9, 9), (10, 10, 10)


@pytest.fixture
def folder(simulated):
    return simulated.tune(FORKS, [A, B]).folder


def cut(folder, lines):
    """To that many lines. With None, it is removed."""
    journal = folder / "trials.csv"
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:lines]))
    if lines is None:
        journal.unlink()


def assert_refused(simulated, folder, message, sizes=(C,)):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(tuner.InputError, match=f"{message}.*--fresh"):
        simulated.tune(FORKS, sizes)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("lines", "lost"), [(None, "2 winners"), (0, "2 winners"), (1, "2 winners"), (-1, "1 winner")]
)
def test_a_journal_that_lacks_a_winner_is_refused(simulated, folder, lines, lost):
    cut(folder, lines)
    assert_refused(simulated, folder, f"trials.csv: .* the record of {lost} ")
    assert list(simulated.tune(FORKS, [C], fresh=True).winners.m) == [10]


@pytest.mark.parametrize(
    ("gone", "left"), [("winners.csv", "library.yaml"), ("library.yaml", "winners.csv")]
)
def test_either_file_of_winners_is_enough_even_if_damaged(simulated, folder, gone, left):
    cut(folder, None)
    (folder / gone).unlink()
    assert_refused(simulated, folder, f"2 winners in {left}")
    (folder / left).write_text((folder / left).read_text().replace("Cij", "Xij", 2))
    assert_refused(simulated, folder, f"{left} is damaged")


def test_so_is_a_journal_that_has_lost_its_first_rows(simulated, folder):
    header, _, _, *rest = (folder / "trials.csv").read_text().splitlines(keepends=True)
    (folder / "trials.csv").write_text("".join([header, *rest]))
    assert_refused(simulated, folder, "1 winner ")


def test_a_whole_journal_mends_the_other_files(simulated, folder):
    before = {name: (folder / name).read_text() for name in ("library.yaml", "winners.csv")}
    for name in before:
        (folder / name).write_text("{")
    simulated.tune(FORKS, [A, B])
    assert {name: (folder / name).read_text() for name in before} == before


def test_a_torn_confirmation_is_let_through_only_to_be_repeated(simulated, folder):
    journal = folder / "trials.csv"
    journal.write_bytes(journal.read_bytes()[:-20])
    assert_refused(simulated, folder, "1 winner ", [A])
    assert list(simulated.tune(FORKS, [A, B]).winners.validation) == ["passed"] * 2


@pytest.mark.parametrize("lines", [None, 0, 1])
def test_a_run_that_ended_before_its_first_trial_resumes(simulated, tmp_path, lines):
    def interrupt(parameters):
        raise KeyboardInterrupt

    simulated.time_us = interrupt
    with pytest.raises(KeyboardInterrupt):
        simulated.tune(FORKS)
    cut(tmp_path / "out", lines)
    simulated.time_us = lambda p: 1000.0
    assert list(simulated.tune(FORKS).winners.validation) == ["passed"]
