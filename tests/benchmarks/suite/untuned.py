"""What a size loses by not having been tuned, on seeded shapes."""

import itertools
import math
import random
import statistics
from functools import cache, partial

import numpy as np

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search, problems
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import tuning
from tuner.device.discovery import select_device
from tuner.device.problem_buffers import BufferFactory
from tuner.device.runtime import Runtime
from tuner.device.timing import TimingMethod, measure, run_calls
from tuner.library.file import read_library
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_files, shipped_for

# Change it after working on the selection with it, so that what is published was not fitted.
SEED = 6

# For each device: the type that a user has tuned, with the values of M and K, and those of N.
RANGES = {
    "gpu": (("half", "TN"), (2048, 8192), (1, 8, 32, 128, 512, 2048)),
    "cpu": (("single", "TN"), (512, 2048), (1, 4, 16, 64, 256, 1024)),
}
_OTHER_TYPES = "single NN", "single NT", "double TT", "bfloat16 TN", "int8 NN"


def _drawn(rng, *ends):
    """Sizes are spread evenly by their logarithms. In half of the shapes they are aligned."""
    unit = rng.choice([1, 16])
    sizes = (round(math.exp(rng.uniform(math.log(x[0]), math.log(x[-1])))) for x in ends)
    return tuple(size - size % unit or size for size in sizes)


def shares(folder, fresh, mesh, kind):
    """Each shape's own winner and each library's choice are timed in turn, as in tuning."""
    (section,), runtime = read_library(fresh / "library.yaml"), Runtime(select_device(kind))
    tuned = read_library(mesh / "library.yaml")
    selectors = {
        "shipped": Selector(shipped_for(runtime.info), runtime.info, is_shipped=True),
        "default": Selector([], runtime.info),
    }
    in_range = selectors | {"range": Selector(tuned, runtime.info)}
    factory, build = BufferFactory(runtime), cache(runtime.compile)

    def time_us(buffers, solution, problem):
        bound = buffers.bind(build(solution.program()), solution.call(problem))
        assert not buffers.check(bound)[0].fault
        return measure(partial(run_calls, bound), TimingMethod()).time_us

    def of_entry(entry):
        problem, buffers = entry.problem, factory.make(entry.problem, "random", 0)
        ways = in_range if problem.type == tuned[0].entries[0].problem.type else selectors
        chosen = {way: next(each.candidates(problem)).solution for way, each in ways.items()}
        solutions = entry.solution, *chosen.values()
        rounds = [[time_us(buffers, each, problem) for each in solutions] for _ in range(7)]
        own, *others = np.array(rounds).T
        return {way: float(np.median(own / its)) for way, its in zip(chosen, others, strict=True)}

    return {str(entry.problem): of_entry(entry) for entry in section.entries}


def _spread(rows):
    ways = ("range", "shipped", "default")
    listed = {way: [row[way] for row in rows.values() if way in row] for way in ways}
    return {
        way: {"sizes": len(x), "mean": statistics.mean(x), "lowest": min(x), "highest": max(x)}
        for way, x in listed.items()
    }


def _benchmark(kind):
    (of, sides, counts), rng = RANGES[kind], random.Random(SEED)
    mesh = problems(*of, *itertools.product(sides, counts, sides))
    drawn = problems(*of, *(_drawn(rng, sides, counts, sides) for _ in range(16)))
    wide = sides[0] // 4, sides[1] * 2
    for other in _OTHER_TYPES:
        for _ in range(4):
            m, n, k = _drawn(rng, wide, counts, wide)
            drawn.append((*other.split(), rng.choice([(m, n, k), (n, m, k)])))
    runs = tuple(
        tuning(f"{name}-{kind}", kind, 400, default_search(listed, "warm"))
        for name, listed in (("fresh", drawn), ("range", mesh))
    )
    piece = Piece(f"untuned-{kind}", kind, 300, shares, (kind,), runs, inputs=shipped_files())
    targets = [
        target
        for way in ("range", "shipped")
        for target in (Target(way, "mean", 0.93, 0.97), Target(way, "lowest", 0.75))
    ]
    return Benchmark([piece], targets, _spread)


BENCHMARKS = {f"untuned_{kind}": _benchmark(kind) for kind in RANGES}
