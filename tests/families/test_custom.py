"""A user's own kernel."""

import re
import shutil

import numpy as np
import pandas as pd
import pytest
import yaml

import tuner
from tests.support.devices import GPU
from tuner.config.plan import load_plan
from tuner.gemm.problem import Problem
from tuner.library.export.recipe import recipe
from tuner.library.file import read_library
from tuner.search.enumerator import enumerate_solutions

# As tutorials write it: no leading dimensions, no edges, and C updated in place.
SOURCE = """
kernel void plain(int M, int N, int K, float alpha, global const float *A, global const float *B,
                  float beta, global float *C) {
  const int m = get_global_id(0), n = get_global_id(1);
  float sum = 0;
  for (int k = 0; k < K; k += STEP)
    for (int i = 0; i < STEP; i++) sum += A[(k + i) * M + m] * B[n * K + k + i];
  C[n * M + m] = alpha * sum + (beta != 0 ? beta * C[n * M + m] : 0);
}
"""
KERNEL = {
    "Source": "plain.cl",
    "Name": "plain",
    "Arguments": ["M", "N", "K", "alpha", "A", "B", "beta", "C"],
    "GlobalSize": ["M", "N"],
    "Restrictions": ["K % STEP == 0", "STEP < 16"],
}


@pytest.fixture
def config(write_config, tmp_path):
    def write(sizes=({"M": 24, "N": 8, "K": 20},), forks=None, source=SOURCE, **changes):
        (tmp_path / "plain.cl").write_bytes(source.encode())
        content = {
            "ProblemType": {"DataType": "s", "TransposeB": False},
            "ProblemSizes": list(sizes),
            "CustomKernel": KERNEL | changes,
            "ForkParameters": forks or {"STEP": [4, 8, 16]},
        }
        return write_config(yaml.dump(content))

    return write


def test_it_runs_what_it_can_and_says_why_not_the_rest(config, tmp_path, command):
    sizes = [{"M": 24, "N": 8, "K": 20, "Alpha": 2, "Beta": 3}, {"M": 8, "N": 8, "K": 8, "LDA": 9}]
    path = config(sizes, source="\ufeff" + SOURCE.replace("\n", "\r\n"))
    result = tuner.tune(path, tmp_path / "out", device="cpu")
    assert list(result.winners.validation) == ["passed", "skipped"]
    assert "lda is 9, but the kernel is not told of it" in result.winners.reason[1]
    assert set(result.trials.solution.str[-5:]) == {"STEP4"}
    (tmp_path / "plain.cl").unlink()
    assert command("validate", tmp_path / "out").status == 0


def test_a_need_that_is_not_declared_fails_on_an_edge_case(config, tmp_path):
    result = tuner.tune(config(forks={"STEP": 4}, Restrictions=[]), tmp_path / "out", device="cpu")
    assert result.unsolved == 1
    assert "at s NN 1x1x1" in result.trials.reason.iloc[-1]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"Name": "other"}, "the source has no kernel other, only: plain"),
        ({"Arguments": ["M", "C"]}, "plain takes 8 arguments, not 2"),
        ({"source": SOURCE.replace("sum = 0", "sum = nothing")}, ":5:15: (error: )?use of undecl"),
    ],
)
def test_a_kernel_that_does_not_match_its_description(config, tmp_path, changes, reason):
    result = tuner.tune(config(forks={"STEP": 4}, **changes), tmp_path / "out", device="cpu")
    assert re.search(reason, result.trials.reason.item())


def test_a_launch_that_suits_no_problem_is_refused(config, tmp_path):
    with pytest.raises(tuner.InputError, match=r"must be a multiple of LocalSize \[5, 1\]"):
        tuner.tune(config(LocalSize=[5, 1]), tmp_path / "out", device="cpu")


@pytest.mark.parametrize(("m", "n", "k"), [(48, 48, 48), (96, 80, 7), (512, 1, 1), (1, 1, 24)])
def test_edge_cases_are_found_whatever_the_multiples(config, m, n, k):
    path = config(Restrictions=[f"M % {m} == 0", f"N % {n} == 0", f"K % {k} == 0"])
    solution = enumerate_solutions(load_plan(path).groups[0], GPU).solutions[0]
    edge_cases = solution.edge_cases(Problem.of(solution.problem_type, 4 * m, 4 * n, 4 * k))
    assert (edge_cases[0].m, edge_cases[0].n, edge_cases[0].k) == (m, n, k)
    assert len(edge_cases) >= 5
    assert all(map(solution.can_implement, edge_cases))


def test_what_could_not_be_checked_is_said_and_the_library_avoids_it(config, tmp_path, command):
    ignores_c = SOURCE.replace("beta != 0 ?", "0 ?")
    path = config(forks={"STEP": 1}, source=ignores_c, Restrictions=["beta == 0 or K == 777"])
    ended = command(path, "-o", out := tmp_path / "out", "--device", "cpu")
    assert "could not be checked on: beta. " in ended.err
    assert pd.read_csv(out / "winners.csv").unchecked.item() == "beta"
    library = tuner.load_library(out, custom_kernels=True)
    a, b, c = (np.ones(shape, "f4", order="F") for shape in ((8, 777), (777, 8), (8, 8)))
    assert "custom" in library.select(a, b).solution
    assert (library.gemm(a, b, c, beta=2) == 779).all()
    (entry,) = read_library(out / "library.yaml")[0].entries
    assert "(beta != 0)" in recipe(entry.solution)["refused_if"]


def test_restrictions_on_parameters_are_counted_by_plan(config):
    space = enumerate_solutions(load_plan(config()).groups[0], GPU)
    assert (space.count, space.rejected) == (2, {"restriction": 1})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Source": "absent.cl"}, "No such file"),
        ({"Source": "."}, "must be a file"),
        ({"source": "#include <other.h>"}, "Paste the header"),
        ({"source": " " * (2**20 + 1)}, "at most 1 MiB"),
        ({"Name": "a b"}, "name of the kernel function"),
        ({"Arguments": ["M", "aplha", "D"]}, "Did you mean alpha?"),
        ({"Arguments": ["M", "A"]}, "there is no output"),
        ({"Arguments": ["D + 1"]}, "must stand alone"),
        ({"LocalSize": [4]}, "give 2 sizes"),
        ({"LocalSize": ["M", 1]}, "M is not a name that can stand here"),
        ({"GlobalSize": ["ceil_div(M", "STEP)"]}, "in quotes"),
        ({"Restrictions": ["open(STEP)"]}, "is not a function"),
        ({"Restrictions": ["STEP == 'text'"]}, "only numbers, names and arithmetic"),
        ({"Restrictions": ["STEP.real"]}, "only numbers, names and arithmetic"),
        ({"Restrictions": ["(" * 240 + "1" + ")" * 240]}, "is not an expression"),
        ({"Restrictions": ["1+" * 300 + "1"]}, "longer than 500"),
        ({"forks": {"STEP\n#define X": [1]}}, "cannot name a macro"),
        ({"forks": {"STEP": ["4; oops"]}}, "whole number"),
        ({"forks": {"STEP": [1], "K": [1]}}, "the problem's own names"),
    ],
)
def test_a_bad_description_names_its_line_and_its_cause(config, changes, message):
    with pytest.raises(tuner.InputError, match=r"config\.yaml:\d+") as error:
        load_plan(config(**changes))
    assert message in str(error.value)


@pytest.mark.parametrize("text", ["9 ** 9 ** 9 ** STEP", "1 << 10 ** 10 * STEP", "1 // (STEP * 0)"])
def test_arithmetic_with_no_value_rejects_the_solution(config, text):
    space = enumerate_solutions(load_plan(config(Restrictions=[text])).groups[0], GPU)
    assert "has no value" in space.examples["restriction"]


@pytest.mark.gpu
def test_the_shipped_example_on_a_gpu(repository, tmp_path, command):
    folder = shutil.copytree(repository / "configs", tmp_path / "configs")
    result = tuner.tune(folder / "custom.yaml", tmp_path / "out", device="gpu")
    assert set(result.trials.validation) == {"passed"}
    shutil.rmtree(folder)
    assert command("validate", tmp_path / "out").status == 0
