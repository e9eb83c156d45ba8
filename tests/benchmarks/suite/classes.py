"""Seeded shapes of the classes that real work falls into, with cold caches, against cuBLAS."""

import itertools
import math
import random
import statistics

import numpy as np
import pyopencl as cl

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import comparison, tuning
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime

# Change it after working on the kernels with it, so that what is published was not fitted.
SEED = 2

TRANSPOSES = "NN", "NT", "TN", "TT"

# The 16-bit classes, by the microseconds that cuBLAS takes for a call.
LENGTHS = {"under 10 us": (0, 10), "10 to 50 us": (10, 50), "over 50 us": (50, math.inf)}

_BATCH_BYTES, _COPIED_BYTES = 200_000_000, 2**30


def _spread(rng, low, high, unit=1):
    """Evenly by its logarithm."""
    return unit * max(round(math.exp(rng.uniform(math.log(low), math.log(high))) / unit), 1)


def sixteen_bits(rng, low_us, high_us):
    """Aligned shapes whose calls should take about that long on a Hopper."""
    for number in itertools.count():
        while True:
            m, n, k = (_spread(rng, 128, 20_000, rng.choice([8, 64, 256])) for _ in range(3))
            time_us = 4 + max(2 * m * n * k / 650e6, 2 * (m * k + n * k + m * n) / 3.5e6)
            if low_us < time_us < high_us:
                break
        yield ("half", "bfloat16")[number // 4 % 2], TRANSPOSES[number % 4], (m, n, k)


def _complex(rng, data_type):
    for transposes in itertools.cycle(("NN", "TN", "NT")):
        yield data_type, transposes, tuple(_spread(rng, 1024, 3072, 8) for _ in range(3))


def _long_k(rng):
    for transposes in itertools.cycle(("TN", "NT")):
        m, n = (_spread(rng, 16, 128, 2) for _ in range(2))
        yield "double", transposes, (m, n, _spread(rng, 50_000, 500_000, 2))


def _tiny(rng):
    """Cubes, and as many with three different sides."""
    types = {("single", "NN"): 4, ("double", "TN"): 8, ("half", "NT"): 2}
    for number, (of, size) in enumerate(itertools.cycle(types.items())):
        m, n, k = (_spread(rng, 2, 32) for _ in range(3))
        m, n, k = (m, n, k) if number % 2 else (m, m, m)
        yield *of, (m, n, k, _BATCH_BYTES // (size * (m * k + k * n + m * n)))


def _run(name, *draws):
    """Each draw is a function of a random generator that yields problems, and how many to take."""
    rng = random.Random(f"{name} {SEED}")
    listed = sorted(p for draw, count in draws for p in itertools.islice(draw(rng), count))
    run = tuning(f"class-{name}", "gpu", 20 + 5 * len(listed), default_search(listed, "cold"))
    return run, comparison(run, "cuBLAS", 15 + 2 * len(listed))


_RUNS = {
    "16-bit": _run(
        "16-bit",
        (lambda rng: sixteen_bits(rng, 4, 9), 8),
        (lambda rng: sixteen_bits(rng, 11, 45), 16),
        (lambda rng: sixteen_bits(rng, 55, 400), 8),
    ),
    "others": _run(
        "others",
        (lambda rng: _complex(rng, "double-complex"), 3),
        (lambda rng: _complex(rng, "complex"), 3),
        (_long_k, 4),
        (_tiny, 9),
    ),
}


# The shipped library for Hopper has their winners too.
RUNS = [run for run, _ in _RUNS.values()]


def _bandwidth(folder, kind):
    """Of a copy on the device, counting what is read and what is written."""
    runtime = Runtime(select_device(kind))
    source, target = (runtime.upload(np.ones(_COPIED_BYTES, np.uint8)) for _ in range(2))
    copies = [cl.enqueue_copy(runtime.queue, target, source) for _ in range(5)]
    runtime.queue.finish()
    time_ns = min(each.profile.end - each.profile.start for each in copies)
    return {"copy": {"gbytes_per_s": 2 * _COPIED_BYTES / time_ns}}


def _class_of(label, row):
    if label.split()[-1].startswith("x"):
        return "tiny batches"
    named = {"z": "complex double", "c": "complex single", "d": "long K"}
    lengths = (
        x for x, (low, high) in LENGTHS.items() if low < row["time_us"] * row["ratio"] <= high
    )
    return named.get(label.split()[0]) or next(lengths)


def _by_class(rows):
    classes, copying = {}, rows["copy"]["gbytes_per_s"]
    for label, row in rows.items():
        if label != "copy":
            classes.setdefault(_class_of(label, row), []).append(row)

    def summary(its):
        ratios = [row["ratio"] for row in its]
        behind = [row["time_us"] * (1 - row["ratio"]) for row in its]
        shares = [row["gbytes_per_s"] / copying for row in its]
        return {
            "shapes": len(its),
            **{"mean": statistics.geometric_mean(ratios), "lowest": min(ratios)},
            **{"highest": max(ratios), "behind_us": statistics.mean(behind)},
            **{"most_behind_us": max(behind), "share": statistics.geometric_mean(shares)},
            "lowest_share": min(shares),
        }

    return {name: summary(its) for name, its in classes.items()}


BENCHMARKS = {
    "classes": Benchmark(
        [*(each for _, each in _RUNS.values()), Piece("copy", "gpu", 5, _bandwidth, ("gpu",))],
        [
            Target("10 to 50 us", "mean", 0.91, 0.98),
            Target("10 to 50 us", "lowest", 0.82),
            Target("over 50 us", "mean", 0.97, 1.02),
            Target("under 10 us", "behind_us", 1.5, 1, "at most"),
            Target("complex double", "mean", 0.95, 1.05),
            Target("complex single", "mean", 0.97, 1.05),
            Target("long K", "mean", 1.0, 1.15),
            Target("tiny batches", "share", 0.6, 0.85),
        ],
        _by_class,
    )
}
