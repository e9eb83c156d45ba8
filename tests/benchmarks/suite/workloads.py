"""The shapes of real workloads, with cold caches and the default spaces."""

import statistics

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search, problems, shipped_groups
from tests.benchmarks.runs import comparison, tuning

# A comparison cannot resume, so this bounds what is lost when one is cut off.
_PROBLEMS_IN_A_RUN = 14

# Each has a part for starting, and a part for each problem.
_TUNING_S, _COMPARING_S = (30, 7), (20, 4)


def _runs(name, listed):
    """Each with its number of problems."""
    starts = range(0, len(listed), _PROBLEMS_IN_A_RUN)
    parts = [listed[start : start + _PROBLEMS_IN_A_RUN] for start in starts]
    return {
        tuning(
            f"{name}-{number}" if len(parts) > 1 else name,
            "gpu",
            _planned_s(_TUNING_S, len(part)),
            default_search(part, "cold"),
        ): len(part)
        for number, part in enumerate(parts, 1)
    }


def _planned_s(rate, count):
    return rate[0] + rate[1] * count


def deepbench(data_type):
    return [problem for group in shipped_groups("deepbench", data_type) for problem in group[::6]]


_SKINNY = _runs(
    "skinny",
    problems("single", "TN", (4096, 16, 4096), (14336, 8, 4096), (14336, 32, 4096))
    + problems("single", "TN", (1024, 16, 500000))
    + problems("single", "NN", (512, 8, 500000), (35, 8457, 4096)),
)
_SINGLE = _runs("deepbench-single", deepbench("single"))
_HALF = _runs("deepbench-half", deepbench("half"))
_LLM = _runs("llm", shipped_groups("llm", "half")[0])

# The shipped library for Hopper has their winners too.
RUNS = [*_SKINNY, *_SINGLE, *_LLM, *_HALF]


def spread(rows):
    ratios = [row["ratio"] for row in rows]
    return {
        "problems": len(ratios),
        "mean": statistics.geometric_mean(ratios),
        "lowest": min(ratios),
        "highest": max(ratios),
        "losses": sum(ratio < 1 for ratio in ratios),
    }


def _overall(rows):
    return {"all": spread(rows.values())}


def _by_alignment(rows):
    """cuBLAS is slow on misaligned columns, and a few such problems can carry the mean."""
    aligned = [row for row in rows.values() if row["aligned"]]
    classes = {
        "misaligned": [row for row in rows.values() if not row["aligned"]],
        "aligned": aligned,
        "aligned, over 50 us": [row for row in aligned if row["time_us"] > 50],
    }
    totals = _overall(rows) | {label: spread(its) for label, its in classes.items() if its}
    if lost := [r["time_us"] * (1 - r["ratio"]) for r in aligned if r["time_us"] < 20]:
        figures = {"mean_us": statistics.mean(lost), "least_us": min(lost), "most_us": max(lost)}
        totals["lost in a call, aligned, under 20 us"] = figures
    return totals


def _against(peer, runs, must, aim, *more, totals=_overall):
    slowness = 2 if peer == "CLBlast" else 1  # it builds each of its settings
    pieces = [
        comparison(run, peer, slowness * _planned_s(_COMPARING_S, count))
        for run, count in runs.items()
    ]
    return Benchmark(pieces, [Target("all", "mean", must, aim), *more], totals)


def _tuning_time(rows):
    return {"all": {key: sum(row[key] for row in rows.values()) for key in ("problems", "seconds")}}


BENCHMARKS = {
    "skinny": _against("cuBLAS", _SKINNY, 1.3, 1.8),
    "deepbench_single": _against("cuBLAS", _SINGLE, 1.0, 1.2, Target("s *", "ratio", 0.7)),
    "deepbench_half": _against("cuBLAS", _HALF, 0.85, 1.1, totals=_by_alignment),
    "llm": _against("cuBLAS", _LLM, 0.9, 1.05),
    "deepbench_clblast": _against("CLBlast", _SINGLE, 2, 4),
    "llm_tuning": Benchmark([*_LLM], totals=_tuning_time),
    "deepbench_tuning": Benchmark([*_SINGLE], totals=_tuning_time),
}
