"""The shapes of real workloads, with cold caches and the default spaces."""

import importlib.util
from functools import cache

import pytest

from tuner.config.plan import load_plan

pytestmark = [
    pytest.mark.gpu,
    pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="no PyTorch"),
]

SKINNY = [
    ("TN", [(4096, 16, 4096), (14336, 8, 4096), (14336, 32, 4096), (1024, 16, 500000)]),
    ("NN", [(512, 8, 500000), (35, 8457, 4096)]),
]
TYPES = {"single": {"DataType": "s"}, "half": {"DataType": "h", "HighPrecisionAccumulate": True}}
PEERS = {"single": ["cuBLAS", "CLBlast"], "half": ["cuBLAS"]}


@pytest.fixture(scope="module")
def race(contest, repository):
    """A workload's rows. Those of one type share a run, and so its builds."""

    def listed(name):
        groups = load_plan(repository / f"configs/{name}.yaml").groups
        return [(g.problem_type.transposes, [(p.m, p.n, p.k) for p in g.problems]) for g in groups]

    deepbench = [(transposes, sizes[::6]) for transposes, sizes in listed("deepbench")]
    workloads = {
        "single": {"skinny": SKINNY, "deepbench": deepbench},
        "half": {"llm": listed("llm")[:1], "deepbench": deepbench},
    }

    @cache
    def rows(data_type):
        groups = [
            (TYPES[data_type] | {"TransposeA": a, "TransposeB": b}, sizes)
            for workload in workloads[data_type].values()
            for (a, b), sizes in workload
        ]
        found, _ = contest("gpu", groups, PEERS[data_type], "cold")
        return {
            (r.problem.type.transposes, r.problem.m, r.problem.n, r.problem.k): r for r in found
        }

    return lambda data_type, name: [
        rows(data_type)[transposes, *size]
        for transposes, sizes in workloads[data_type][name]
        for size in sizes
    ]


@pytest.mark.parametrize(
    ("data_type", "name"),
    [("single", "skinny"), ("single", "deepbench"), ("half", "deepbench"), ("half", "llm")],
)
def test_workload(race, report, data_type, name):
    report(f"{name}, {data_type}", lambda: race(data_type, name))
