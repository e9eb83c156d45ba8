"""Solutions that a problem does not admit are rejections: counted, and never built or tried."""

import json
from dataclasses import replace

import pytest
import yaml

import tuner
from tests.support.devices import GPU
from tuner.config.plan import load_plan
from tuner.search import admission, space
from tuner.search.enumerator import enumerate_solutions

DIVIDES = "K % T == 0"
DIGITS = {f"P{i}": list(range(10)) for i in range(15)}


def kernel(*restrictions):
    described = {"Source": "kernel.cl", "Name": "k", "Arguments": "D", "GlobalSize": 1}
    return {"CustomKernel": described | {"Restrictions": list(restrictions)}}


@pytest.fixture
def config(write_config, tmp_path):
    def write(forks, depths, *restrictions):
        (tmp_path / "kernel.cl").write_text(" ".join(forks))
        sizes = [{"M": 8, "N": 8, "K": k} for k in depths]
        keys = {"ProblemType": {"DataType": "s"}, "ProblemSizes": sizes, "ForkParameters": forks}
        return write_config(yaml.dump(keys | kernel(*restrictions)))

    return write


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(space, "_MAX_LOOKS", 200)


def test_plan_counts_for_the_group_and_for_each_problem(config, command):
    path = config({"T": [2, 3, 4, 5, 16]}, [60, 8, 7], DIVIDES, "T < 16")
    (group,) = json.loads(command("plan", path, "--json").out)["groups"]
    assert (group["solutions"], group["rejected"]) == (4, {"restriction": 1})
    assert group["restricted"] == [
        {"problem": 1, "solutions": 2, "rejected": {"restriction": 2}},
        {"problem": 2, "solutions": 0, "rejected": {"restriction": 4}},
    ]
    assert "8x8x7: 0 can run; rejected 4 by restriction" in command("plan", path).out


def test_with_nothing_left_plan_and_run_stop_with_the_cause(config, command, tmp_path):
    path = config({"T": list(range(9, 40))}, [8, 4], DIVIDES)
    planned, ran = command("plan", path, "--json"), command(path, "-o", tmp_path / "out")
    (group,) = json.loads(planned.out)["groups"]
    assert (group["solutions"], group["rejected"]) == (0, {"restriction": 31})
    for ended in (planned, ran):
        assert ended.status == 2
        assert f"31 by restriction: the restriction {DIVIDES} does not hold" in ended.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("strategy", "pairs", "devices"),
    [("exhaustive", 1000, 1), ("guided", 1000, 1), ("random", 200, 1), ("guided", 1000, 2)],
)
def test_a_run_tries_only_what_is_admitted(simulated, monkeypatch, strategy, pairs, devices):
    monkeypatch.setattr(admission, "_PAIRS", pairs)
    simulated.others = [{"uuid": "other"}] * (devices - 1)
    keys = kernel(DIVIDES) | {"Search": {"Strategy": strategy}}
    sizes = [(8, 8, 6), (8, 8, 101), (8, 8, 97)]
    for _ in ("new", "resumed"):
        run = simulated.tune({"T": range(2, 100)}, sizes, keys, device="all", budget_s=600)
        searched = run.trials.query("stage == 'search'")
        tried = zip(searched.k, searched.solution.str.extract(r"T(\d+)$")[0], strict=True)
        assert sorted(tried) == [(6, "2"), (6, "3"), (6, "6"), (97, "97")]
        assert list(run.winners.validation) == ["passed", "skipped", "passed"]
        assert f"{DIVIDES} does not hold where K is 101" in run.winners.reason[1]
        assert (run.unsolved, run.record["untried"]) == (1, 0)


def test_a_problem_is_not_skipped_if_another_group_admits_it(simulated, tmp_path, notices):
    (tmp_path / "kernel.cl").write_text("T")
    sizes = {"BenchmarkFinalParameters": [{"ProblemSizes": [{"Exact": [8, 8, k]} for k in (6, 9)]}]}
    groups = [{"ForkParameters": {"T": [t]}, **sizes} for t in (2, 3)]
    keys = {"BenchmarkProblems": [[{"DataType": "s", "UseBeta": False}, *groups]], "Alpha": 1}
    (path := tmp_path / "two.yaml").write_text(yaml.dump(keys | kernel(DIVIDES)))
    run = tuner.tune(path, tmp_path / "out", observer=notices)
    assert list(run.winners.validation) == ["passed", "passed"]
    assert not [each for each in notices if "Skipped" in each]


@pytest.mark.parametrize(
    ("size", "buffer_bytes", "forks", "rule"),
    [
        ("131072, 131072, 1", 2**38, "ThreadTile: [[1, 1], [8, 8]]", "size_limit"),
        ("16384, 16384, 65536", 2**34, "GlobalSplitU: [1, 32]", "workspace_memory"),
        (
            "8, 8, 8",
            2**20,
            "Groups: [[{DepthU: 8}, {DepthU: 16, AssertSizeEqual: {0: 9}}]]",
            "assertion",
        ),
    ],
)
def test_built_in_families_have_rejections_too(write_config, size, buffer_bytes, forks, rule):
    path = write_config(f"""
        ProblemType: {{DataType: s}}
        ProblemSizes: [Exact: [{size}]]
        Family: tiled
        ForkParameters: [{forks}]
    """)
    vast = replace(GPU, global_memory_bytes=2**38, max_buffer_bytes=buffer_bytes)
    tally = enumerate_solutions(load_plan(path).groups[0], vast).tally
    assert (tally.count, tally.rejected, tally.is_estimate) == (1, {rule: 1}, False)


def test_many_pairs_are_counted_from_a_sample(config, monkeypatch):
    monkeypatch.setattr(admission, "_PAIRS", 200)
    path = config({"T": list(range(1, 401))}, range(1, 100), "T % 2 == K * 0")
    tally = enumerate_solutions(load_plan(path).groups[0], GPU).tally
    assert (tally.is_estimate, tally.count + tally.rejected.total()) == (True, 400)
    assert tally.count == pytest.approx(200, rel=0.25)


@pytest.mark.parametrize("total", ["0", "K - 8"])
def test_a_vast_space_with_no_solution_in_sight_is_refused(config, impatient, total):
    path = config(DIGITS, [8], f"{' + '.join(DIGITS)} == {total}")
    with pytest.raises(tuner.InputError, match=r"no valid solution for \w+ in a sample"):
        enumerate_solutions(load_plan(path).groups[0], GPU).require_a_solution()


def test_costly_restrictions_get_a_smaller_sample(config):
    costly = [f"{' + '.join([*DIGITS] * 4)} > -{i}" for i in range(1, 100)]
    assert space.Space(load_plan(config(DIGITS, [8], *costly)).groups[0], GPU).looks < 200


@pytest.mark.parametrize("strategy", ["exhaustive", "random", "guided"])
def test_the_search_of_a_vast_and_sparse_space_ends_with_a_winner(simulated, impatient, strategy):
    """As listed, the first 10^14 combinations are rejected."""
    keys = kernel("P0 == 9 and P1 == 9") | {"Search": {"Strategy": strategy}}
    run = simulated.tune(DIGITS, keys=keys, seed=1)
    assert (run.unsolved, set(run.trials.status)) == (0, {"ok"})


@pytest.mark.parametrize(
    "described",
    [
        {"Restrictions": [DIVIDES]},
        {"Arguments": ["D", "K / T"]},
        {"GlobalSize": "K / T"},
        {"GlobalSize": "K", "LocalSize": "T"},
    ],
)
def test_only_solutions_that_an_expression_tells_apart_are_checked_apart(
    write_config, tmp_path, monkeypatch, described
):
    (tmp_path / "kernel.cl").write_text("T UNROLL")
    keys = {"ProblemType": {"DataType": "s"}, "ProblemSizes": [{"M": 8, "N": 8, "K": 8}]}
    keys["ForkParameters"] = {"T": [2, 3, 4], "UNROLL": [1, 2]}
    keys["CustomKernel"] = kernel()["CustomKernel"] | described
    whole = enumerate_solutions(load_plan(write_config(yaml.dump(keys))).groups[0], GPU)
    (problem,), check, checked = whole.group.problems, admission.rejection_on, []
    monkeypatch.setattr(admission, "rejection_on", lambda *x: checked.append(x) or check(*x))
    accepted = filter(whole.accepted_on(problem), whole.solutions)
    assert sorted(each.parameters["T"] for each in accepted) == [2, 2, 4, 4]
    assert len(checked) == 3
