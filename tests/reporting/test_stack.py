import io
from dataclasses import replace

import pandas as pd

from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.stack import CsvStack
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial

TYPE = ProblemType(SINGLE, batched=True)
P, Q = Problem.of(TYPE, 100, 50, 10, 10, lda=128), Problem.of(TYPE, 10, 10, 10)


def ran(name, gflops, repeat=0, watts=None, problem=P, units=1):
    """A search trial and its confirmation."""
    time_us = problem.flops / gflops / 1000
    timed = Trial(problem, name, "ok", time_us=time_us, repeat=repeat, compute_units=units)
    sensors = {
        "power_w": watts,
        "clock_mhz": watts and watts * 10,
        "temperature_c": watts and watts / 4,
    }
    return [timed, replace(timed, stage="confirm", **sensors)]


def stack_text(trials, metric="DeviceEfficiency", **options):
    standings = Standings(metric, trials)
    stack = CsvStack(standings, **options)
    stack.add_columns(standings.solutions)
    for repeat in sorted({trial.repeat for trial in trials}):
        for number, problem in enumerate(standings.problems):
            stack.push(number, problem, trials, repeat)
    return stack.text()


def rows(trials, **options):
    return pd.read_csv(io.StringIO(stack_text(trials, **options))).to_dict("records")


def test_layout_is_tensiles():
    trials = [*ran("X", 100), Trial(P, "Y", "build_failed"), *ran("Z", 250, watts=200)]
    assert stack_text(trials).splitlines() == [
        "GFlops,SizeI,SizeJ,SizeK,SizeL,LDD,LDC,LDA,LDB,WinnerFreq,WinnerGFlops,WinnerTimeUS,"
        "WinnerIdx,WinnerName,TotalFlops,WinnerPower,WinnerTemperature,X,Y,Z",
        "0,100,50,10,10,100,100,128,10,2000,250.0,4.0,2,Z,1000000,200,50.0,100.0,-1,250.0",
    ]


def test_without_the_winner_only_four_columns_go():
    header = stack_text(ran("X", 1), export_winner=False).splitlines()[0]
    assert header.endswith("LDB,WinnerFreq,TotalFlops,WinnerPower,WinnerTemperature,X")


def test_no_winner_and_no_sensor():
    assert stack_text([Trial(P, "X", "wrong")]).splitlines()[1].endswith(",,-1,-1,-1,,1000000,,,-1")


def test_a_column_appears_when_its_key_first_arrives():
    first, second = rows([*ran("Y", 5), *ran("X", 7, problem=Q), *ran("Y", 6, problem=Q)])
    assert list(first)[-2:] == ["Y", "X"]
    assert (first["X"], second["X"], second["WinnerIdx"], second["GFlops"]) == (-1, 7, 1, 1)


REPEATS = [
    *ran("X", 100.2, 0, watts=100),
    *ran("Y", 90, 0),
    *ran("X", 80, 1),
    *ran("Y", 100.9, 1, watts=300),
]


def test_merging_keeps_each_cells_best_and_moves_the_winners_fields_together():
    (row,) = rows(REPEATS)
    assert (row["X"], row["Y"], row["WinnerGFlops"]) == (100.2, 100.9, 100.9)
    assert (row["WinnerName"], row["WinnerIdx"]) == ("Y", 1)
    assert (row["WinnerFreq"], row["WinnerPower"], row["WinnerTemperature"]) == (3000, 300, 75)
    assert round(row["WinnerTimeUS"], 6) == round(1000 / 100.9, 6)


def test_sensors_follow_the_winner_even_without_its_columns():
    assert rows(REPEATS, export_winner=False)[0]["WinnerPower"] == 300


def test_unmerged_repeats_keep_their_rows():
    unmerged = rows(REPEATS, merge_same_problem=False)
    assert [(row["GFlops"], row["WinnerName"]) for row in unmerged] == [(0, "X"), (0, "Y")]


def test_large_values_are_compared_as_numbers():
    assert rows([*ran("X", 900, 0), *ran("X", 1_234_570, 1)])[0]["X"] == 1_234_570


def test_a_failure_in_any_repeat_disqualifies():
    trials = [*ran("X", 900), *ran("Y", 5, watts=50), Trial(P, "X", "timeout", repeat=1)]
    (row,) = rows(trials)
    assert (row["X"], row["WinnerName"], row["WinnerPower"]) == (-1, "Y", 50)


def test_the_first_of_equals_wins():
    assert rows([*ran("X", 5), *ran("Y", 5)])[0]["WinnerName"] == "X"


def test_an_unconfirmed_leader_is_no_winner():
    assert rows([*ran("X", 5), ran("Y", 50)[0]])[0]["WinnerName"] == "X"


def test_per_compute_unit_the_time_is_still_the_winners_own():
    (row,) = rows([*ran("X", 1000, units=100), *ran("Y", 100, units=4)], metric="CUEfficiency")
    assert next(iter(row)) == "GFlopsPerCU"
    assert (row["X"], row["Y"], row["WinnerName"], row["WinnerTimeUS"]) == (10, 25, "Y", 10)
