"""Seeded shapes of four classes in single precision, on a CPU against the host's BLAS."""

import math
import random
import statistics

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search
from tests.benchmarks.runs import comparison, tuning

# Change it after working on the kernels with it, so that what is published was not fitted.
SEED = 2

# The ranges of M, N and K. In half of a class's shapes, M and N change places.
CLASSES = {
    "square": ((256, 2048), (256, 2048), (256, 2048)),
    "thin": ((1024, 6144), (2, 64), (1024, 6144)),
    "vector": ((1024, 6144), (1, 1), (1024, 6144)),
    "long-K": ((16, 128), (16, 128), (20_000, 200_000)),
}


def shapes(name, seed):
    """One in each transpose. Sizes are spread evenly by their logarithms, and half are aligned."""
    rng = random.Random(f"{name} {seed}")
    flips, units = (rng.sample(each, 4) for each in ([0, 0, 1, 1], [1, 1, 16, 16]))
    for transposes, flip, unit in zip(("NN", "NT", "TN", "TT"), flips, units, strict=True):
        drawn = (round(math.exp(rng.uniform(*map(math.log, ends)))) for ends in CLASSES[name])
        m, n, k = (size - size % unit or size for size in drawn)
        yield "single", transposes, (n, m, k) if flip else (m, n, k)


def _by_class(rows):
    ratios = [row["ratio"] for row in rows.values()]
    classes = {name: ratios[4 * i : 4 * i + 4] for i, name in enumerate(CLASSES)} | {"all": ratios}
    return {
        name: {"mean": statistics.geometric_mean(its), "lowest": min(its), "highest": max(its)}
        for name, its in classes.items()
    }


_RUNS = [
    tuning(f"cpu-{name.lower()}", "cpu", 200, default_search(shapes(name, SEED), "warm"))
    for name in CLASSES
]

BENCHMARKS = {
    "cpu_classes": Benchmark(
        [comparison(run, "NumPy", 60) for run in _RUNS],
        [Target("all", "mean", 0.9, 1.1), Target("all", "lowest", 0.5)],
        _by_class,
    )
}
