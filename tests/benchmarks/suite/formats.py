"""Block-scaled weights and FP8: the shipped configs on a GPU, and one token on a CPU."""

import statistics
from functools import partial

from tests.benchmarks import configs
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import comparison, tuning
from tuner.library.file import read_library

_QUICKLY = {"GlobalParameters": {"HardwareMonitor": False}}
_WEIGHTS = tuning("llm-int4", "gpu", 130, configs.shipped("llm-int4") | _QUICKLY)
_FP8 = tuning("fp8", "gpu", 60, configs.shipped("fp8") | _QUICKLY)

# The shipped library for Hopper has their winners too.
RUNS = [_WEIGHTS, _FP8]

_LAYERS = [{"M": 14336, "N": 1, "K": 4096}, {"M": 4096, "N": 1, "K": 14336}]
_ONE_TOKEN = {"ProblemType": {"DataType": "s", "DataTypeA": "i4", "BlockSize": 32}, "Cache": "cold"}
_ON_A_CPU = tuning("cpu-int4", "cpu", 200, _ONE_TOKEN | {"ProblemSizes": _LAYERS} | _QUICKLY)

_SETS = 8  # of weights, which push each other out of the cache


def _pytorchs_int4(folder, tuned):
    """Its kernel for blocks of 32 with offsets, replayed from a graph on random codes."""
    import torch

    def time_us(m, n, k):
        codes = partial(torch.randint, 256, (m, k // 2), dtype=torch.uint8, device="cuda")
        floats = partial(torch.rand, dtype=torch.bfloat16, device="cuda")
        pack = torch._convert_weight_to_int4pack
        x, sets = floats(n, k), [(pack(codes(), 8), floats(k // 32, m, 2)) for _ in range(_SETS)]
        torch._weight_int4pack_mm(x, sets[0][0], 32, sets[0][1])
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            for weights, factors in sets * (1 if n > 64 else 4):
                torch._weight_int4pack_mm(x, weights, 32, factors)

        def replay_us():
            start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
            for step in graph.replay, start.record, graph.replay, end.record, end.synchronize:
                step()
            return 1000 * start.elapsed_time(end) / _SETS / (1 if n > 64 else 4)

        return min(replay_us() for _ in range(3))

    (library,) = read_library(tuned / "library.yaml")
    problems = (each.problem for each in library.entries if each.problem.type.precision.a.bits == 4)
    return {f"PyTorch {p}": {"time_us": time_us(p.m, p.n, p.k)} for p in problems}


def _by_tokens(rows):
    """Geometric means over both layers."""
    layers = {}
    for label, row in rows.items():
        if not label.startswith("PyTorch"):
            theirs = rows.get(f"PyTorch {label}", {}).get("time_us")
            more = {"to_pytorch": theirs / row["time_us"]} if theirs else {}
            tokens = label.split()[-1].split("x")[1]
            layers.setdefault(f"{label[1]}-bit, N = {tokens}", []).append(row | more)
    return {
        name: {
            **{x: statistics.geometric_mean(row[x] for row in its) for x in figures},
            "lowest": min(row["ratio"] for row in its),
        }
        for name, its in layers.items()
        for figures in [[x for x in ("time_us", "ratio", "to_pytorch") if x in its[0]]]
    }


BENCHMARKS = {
    "weights": Benchmark(
        [
            comparison(_WEIGHTS, "cuBLAS", 50),
            Piece("pytorch-int4", "gpu", 20, _pytorchs_int4, after=(_WEIGHTS,), needs=("torch",)),
        ],
        [
            Target("4-bit, N = 1", "lowest", 2.2, 2.8),
            Target("4-bit, N = 16", "lowest", 1.9, 2.5),
            Target("4-bit, N = 64", "lowest", 1.2, 1.8),
            Target("4-bit, N = 2048", "lowest", 0.8, 0.95),
            Target("8-bit, *", "lowest", 1.45, 1.7),
        ],
        _by_tokens,
    ),
    "fp8": Benchmark(
        [comparison(_FP8, "cuBLAS", 25)],
        [Target(f"* {side}x*", "ratio", 0.9, 1.02) for side in (4096, 8192)],
    ),
    "weights_cpu": Benchmark([comparison(_ON_A_CPU, "NumPy", 60)], [Target("*", "ratio", 1.5, 4)]),
}
