"""Configs that search the default spaces, from lists of problems.

A problem is a data type's name, its transposes and its sizes: `("half", "TN", (4096, 8, 4096))`.
A fourth size is its batch.
"""

import itertools

import yaml

from tests.benchmarks.pieces import REPOSITORY
from tuner.config.plan import load_plan

TYPES = {
    "single": {"DataType": "s"},
    "double": {"DataType": "d"},
    "half": {"DataType": "h", "HighPrecisionAccumulate": True},
    "bfloat16": {"DataType": "b"},
    "tf32": {"DataType": "x"},
    "int8": {"DataType": "i8"},
    "complex": {"DataType": "c"},
    "double-complex": {"DataType": "z"},
    "split": {"DataType": "s", "SplitPrecision": True},
}


def problems(data_type, transposes, *sizes):
    return [(data_type, transposes, each) for each in sizes]


def default_search(listed, cache, repeats=1):
    def group(data_type, transposes, is_batched, its):
        of = TYPES[data_type] | {"TransposeA": transposes[0], "TransposeB": transposes[1]}
        of |= {"Batched": True} if is_batched else {}
        sizes = [{"Exact": [m, n, *batch, k]} for *_, (m, n, k, *batch) in its]
        return [of, {"BenchmarkFinalParameters": [{"ProblemSizes": sizes}]}]

    groups = itertools.groupby(listed, lambda problem: (*problem[:2], len(problem[2]) > 3))
    return {
        "BenchmarkProblems": [group(*key, its) for key, its in groups],
        "GlobalParameters": {"HardwareMonitor": False, "NumBenchmarks": repeats},
        **{"Alpha": 1, "Beta": 0, "Cache": cache},
    }


def shipped(name):
    """A file of configs/, as it is."""
    return yaml.safe_load((REPOSITORY / f"configs/{name}.yaml").read_text())


def shipped_groups(name, data_type):
    """The problems of each of its groups, in a data type."""
    return [
        problems(
            data_type, group.problem_type.transposes, *((p.m, p.n, p.k) for p in group.problems)
        )
        for group in load_plan(REPOSITORY / f"configs/{name}.yaml").groups
    ]
