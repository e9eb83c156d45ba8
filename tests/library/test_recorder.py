"""GEMM_TUNER_LOG in the Python library, and `tune import` on what it writes."""

import multiprocessing
import os
import random
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import tuner
from tests.support.formats import random_type
from tests.support.libraries import blocked, entry, write_library
from tuner.config.plan import load_plan
from tuner.config.workload.call_log import HEADING
from tuner.gemm.datatypes import COMPLEX, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library import recorder
from tuner.library.borrowing import general
from tuner.library.recorder import Recorder

NN = ProblemType(SINGLE)
SMALL = Problem.of(NN, 8, 8, 8)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "calls.csv"


@pytest.fixture
def imported(command, tmp_path):
    def run(*words):
        ended = command("import", *words, "-o", tmp_path / "config.yaml", "--force")
        assert ended.status == 0, ended.err
        groups = load_plan(tmp_path / "config.yaml").groups
        return {p: count for each in groups for p, count in each.problems.items()}, ended.err

    return run


def test_the_library_logs_its_calls_for_import(cpu, tmp_path, log, monkeypatch, imported):
    folder = write_library(tmp_path / "won", cpu.info, [entry(SMALL, blocked(NN, cpu.info))])
    monkeypatch.setenv("GEMM_TUNER_LOG", str(log))
    library, a, b = tuner.load_library(folder), np.ones((8, 8), "f4"), np.ones((8, 9), "f4")
    library.select(b.T, b)
    for other in (a, a, b, a, b[:, :0]):
        np.testing.assert_array_equal(library.matmul(a, other), a @ other)
    recorder.from_environment().flush()
    rows = pd.read_csv(log)[["format_version", "m", "selection", "count"]]
    assert rows.to_numpy().tolist() == [[1, 8, "exact", 3], [1, 9, "nearest", 1]]
    assert imported(log) == ({SMALL: 3, Problem.of(NN, 9, 8, 8): 1}, "")
    assert imported(log, "--untuned") == ({Problem.of(NN, 9, 8, 8): 1}, "")


def test_every_kind_of_problem_comes_back(log, imported):
    rng = random.Random(0)
    types = [random_type(rng, None, i % 2) for i in range(20)]
    problems = [Problem.of(of, 64, 5, 256, ldb=300) for of in types]
    conjugate = ProblemType(COMPLEX, False, True, conjugate_a=True, conjugate_b=True)
    problems += (Problem.of(conjugate, 3, 4, 5, 6, stride_a=0, alpha=0.5 - 2j, beta=-1.0),)
    problems += (Problem.of(NN, size, size, size) for size in (1, 2, 3))  # and no total
    with Recorder(log) as writer:
        for problem in problems:
            writer.record(replace(problem, offset_d=4), "none", 'a "kernel",\n')
    found, notices = imported(log)
    given, got = (Counter(replace(p, type=general(p.type)) for p in x) for x in (problems, found))
    assert (given.keys(), notices) == (got.keys(), "")


def test_a_changing_scalar_makes_no_new_rows(log):
    with Recorder(log) as writer:
        for beta in (0.0, 1.0, 0.25, 0.5, 0.75):
            writer.record(replace(SMALL, beta=beta), "default")
    assert pd.read_csv(log)[["beta", "count"]].to_numpy().tolist() == [[0, 1], [1, 1], [0.25, 3]]


@pytest.mark.filterwarnings("ignore:.*fork")
def test_threads_and_processes_share_a_log_and_a_killed_one_leaves_most(log):
    writer = Recorder(log)

    def work(joins):
        for i in range(700):
            writer.record(Problem.of(NN, i % 7 + 1, 8, 8), "default")
            if joins and i % 20 == 0:
                writer.flush()

    def killed():
        for _ in range(100):
            writer.record(SMALL, "exact")
        os.kill(os.getpid(), signal.SIGKILL)

    work(False)  # the children inherit counts that are not yet written
    process = multiprocessing.get_context("fork").Process
    children = [process(target=killed), *(process(target=work, args=[i]) for i in range(3))]
    for child in children:
        child.start()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, range(2)))
    for child in children:
        child.join()
    writer.flush()
    rows = pd.read_csv(log)
    assert dict(zip(rows.m, rows["count"], strict=True)) == {8: 64} | dict.fromkeys(
        range(1, 8), 600
    )
    assert (len(rows), [*log.parent.iterdir()]) == (8, [log])


def test_only_a_log_is_written_to(log, monkeypatch, caplog):
    log.write_text("M,N,K\n")
    for path in (log, log.parent, log.parent / "absent/calls.csv"):
        with pytest.raises(tuner.InputError, match="calls are not logged there"):
            Recorder(path)
    monkeypatch.setenv("GEMM_TUNER_LOG", str(log))
    assert [recorder.from_environment() for _ in range(2)] == [None, None]
    assert (len(caplog.records), log.read_text()) == (1, "M,N,K\n")


def test_a_torn_row_costs_only_itself(log, imported):
    log.write_text(f"{HEADING}1,Cijk_Ailk_Bljk_SB,8,8")
    with Recorder(log) as writer:
        writer.record(SMALL, "default")
    assert imported(log) == ({SMALL: 1}, f"{log}: skipped line 2: it is not a whole row.\n")


def test_import_says_why_it_has_nothing(command, log):
    with Recorder(log) as writer:
        writer.record(SMALL, "exact")
    ended = command("import", log, "-o", log.with_suffix(".yaml"), "--untuned")
    assert ended.status == 2 and "had an exact winner" in ended.err
    log.write_text(log.read_text().replace("\n1,", "\n2,"))
    ended = command("import", log, "-o", log.with_suffix(".yaml"))
    assert ended.status == 2 and "Upgrade gemm-tuner" in ended.err
