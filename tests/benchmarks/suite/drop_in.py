"""An unchanged CLBlast program, with and without the drop-in. CLBlast is as it ships."""

import statistics
from pathlib import Path

import pandas as pd

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search, problems
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import tuning
from tests.benchmarks.suite.workloads import DEEPBENCH_SINGLE
from tests.support.c_library import build_without_cmake, run, system_pocl
from tuner.library.export.bundle import Style, export_c_library
from tuner.library.file import read_library

_PROGRAM = Path(__file__).parents[1] / "clblast_program.c"
_CLBLAST = "libclblast.so.1"

# Rows of DeepBench that CLBlast gets through on a CPU in seconds.
_FOR_A_CPU = problems("single", "NN", (1760, 16, 1760), (2048, 64, 2048), (35, 700, 2048))


def speed_ups(folder, *given):
    """After a tuning run, on its problems. With none, on a cube of the given side."""
    *tuned, kind, side = given
    listed = [("NN", side, side, side)]
    if tuned:
        won = (entry.problem for entry in read_library(tuned[0] / "library.yaml")[0].entries)
        listed = [(p.type.transposes, p.m, p.n, p.k) for p in won]
    export_c_library(tuned[0] if tuned else None, Style(folder / "out", "gemm_tuner"), kind)
    drop_in, log = build_without_cmake(folder / "out"), folder / "calls.csv"
    run("gcc", "-O2", _PROGRAM, "-o", folder / "program", f"-l:{_CLBLAST}", "-lOpenCL")
    words = folder / "program", kind, *(word for each in listed for word in each)
    driver = system_pocl(folder) if kind == "cpu" else {}
    theirs, ours = (run(*words, **driver, **x).split() for x in ({}, {"LD_PRELOAD": drop_in}))
    run(*words, **driver, LD_PRELOAD=drop_in, GEMM_TUNER_LOG=log)
    calls = pd.read_csv(log)
    assert len(calls) == len(listed) and (not tuned or set(calls.selection) == {"exact"})
    return {
        "s {} {}x{}x{}".format(*each): {"time_us": us, "peer_us": peer_us, "ratio": peer_us / us}
        for each, us, peer_us in zip(listed, map(float, ours), map(float, theirs), strict=True)
    }


def _overall(rows):
    ratios = [row["ratio"] for row in rows.values()]
    return {"all": {"mean": statistics.geometric_mean(ratios), "lowest": min(ratios)}}


def _benchmark(name, kind, runs, side=0):
    about = {"needs": (_CLBLAST,), "inputs": (_PROGRAM,)}
    pieces = [
        Piece(f"drop-in-{name}-{kind}-{i}", kind, 300, speed_ups, (kind, side), after, **about)
        for i, after in enumerate([(each,) for each in runs] or [()], 1)
    ]
    targets = [Target("all", "mean", 2, 4 if runs else None)] * (kind == "gpu")
    return {f"drop_in_{name}_{kind}": Benchmark(pieces, targets, _overall)}


_CPU_RUN = tuning("drop-in-cpu", "cpu", 200, default_search(_FOR_A_CPU, "warm"))

BENCHMARKS = {
    **_benchmark("large", "gpu", (), 4096),
    **_benchmark("deepbench", "gpu", DEEPBENCH_SINGLE),
    **_benchmark("large", "cpu", (), 1024),
    **_benchmark("deepbench", "cpu", [_CPU_RUN]),
}
