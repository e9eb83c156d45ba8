"""The winners of the default spaces on large problems, against each peer at its best."""

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search, problems
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import comparison, tuning
from tests.benchmarks.suite.split_error import split_error

SQUARE, LARGE, ODD = (4096,) * 3, (8192,) * 3, (4095, 4097, 4093)


def _run(data_type, **sizes):
    """The sizes are by transposes."""
    listed = [p for transposes, its in sizes.items() for p in problems(data_type, transposes, *its)]
    config = default_search(listed, "warm")
    return tuning(f"large-{data_type}", "gpu", 30 + 15 * len(listed), config)


_SINGLE = _run("single", NT=[SQUARE], NN=[SQUARE, ODD, (1024,) * 3], TN=[SQUARE], TT=[SQUARE])
_HALF = _run("half", NN=[SQUARE, ODD], NT=[SQUARE], TN=[SQUARE, LARGE], TT=[SQUARE])
_BFLOAT16 = _run("bfloat16", NN=[SQUARE], NT=[SQUARE], TN=[SQUARE, LARGE], TT=[SQUARE])
_DOUBLE = _run("double", NN=[SQUARE], TN=[SQUARE])
_TF32, _INT8 = _run("tf32", TN=[SQUARE]), _run("int8", TN=[SQUARE])
_SPLIT = _run("split", NN=[SQUARE])


BENCHMARKS = {
    "single": Benchmark(
        [comparison(_SINGLE, "cuBLAS", 45)],
        [
            Target("s NT 4096x*", "ratio", 0.95, 1.02),
            *(Target(f"s {x} 4096x*", "ratio", 0.9, 1.0) for x in ("NN", "TN", "TT")),
            Target("s NN 4095x*", "ratio", 0.85, 1.0),
        ],
    ),
    "single_clblast": Benchmark(
        [comparison(_SINGLE, "CLBlast", 90)],
        [
            Target("s NT 4096x*", "ratio", 1, bound="above"),
            Target("s NN 4096x*", "ratio", 1, 1.2, bound="above"),
        ],
    ),
    "sixteen_bits": Benchmark(
        [comparison(run, "cuBLAS", 45) for run in (_HALF, _BFLOAT16)],
        [
            Target("* 8192x*", "ratio", 0.97, 1.03),
            Target("* 4096x*", "ratio", 0.92, 1.0),
            Target("* 4095x*", "ratio", 2.0, 3.5),
        ],
    ),
    "other_types": Benchmark(
        [comparison(run, "cuBLAS", 30) for run in (_DOUBLE, _TF32, _INT8)],
        [Target("*", "ratio", 0.85, 1.0)],
    ),
    "split": Benchmark([comparison(_SPLIT, "cuBLAS", 30)], [Target("*", "ratio", 3.2, 4.2)]),
    "split_error": Benchmark(
        [Piece("split-error", "gpu", 40, split_error, ("gpu",), (_SPLIT,), needs=("torch",))],
        [Target("*, K = ????", "ratio", 2, bound="at most")],
    ),
}
