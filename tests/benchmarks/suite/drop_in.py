"""An unchanged CLBlast program, with and without the drop-in. CLBlast is as it ships.

The drop-in has the shipped winners. On a Hopper, those were tuned on these very problems.
"""

from pathlib import Path

import pandas as pd

from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import Piece
from tests.benchmarks.suite.workloads import deepbench, spread
from tests.support.c_library import build_without_cmake, run, system_pocl
from tuner.library.export.bundle import Style, export_c_library
from tuner.library.shipped import shipped_files

_PROGRAM = Path(__file__).parents[1] / "clblast_program.c"
_CLBLAST = "libclblast.so.1"

# A cube, then rows of DeepBench. CLBlast gets through a CPU's in seconds.
_PROBLEMS = {
    "gpu": [("NN", 4096, 4096, 4096), *((of, *sizes) for _, of, sizes in deepbench("single"))],
    "cpu": [("NN", 1024, 1024, 1024), ("NN", 1760, 16, 1760), ("NN", 35, 700, 2048)],
}


def speed_ups(folder, kind):
    """The drop-in logs its calls meanwhile, which shows that all were its own."""
    export_c_library(None, Style(folder / "out", "gemm_tuner"), kind)
    drop_in, log = build_without_cmake(folder / "out"), folder / "calls.csv"
    listed = _PROBLEMS[kind]
    run("gcc", "-O2", _PROGRAM, "-o", folder / "program", f"-l:{_CLBLAST}", "-lOpenCL")
    words = folder / "program", kind, *(word for each in listed for word in each)
    driver = system_pocl(folder) if kind == "cpu" else {}
    preloaded = {"LD_PRELOAD": drop_in, "GEMM_TUNER_LOG": log}
    theirs, ours = (run(*words, **driver, **each).split() for each in ({}, preloaded))
    calls = pd.read_csv(log)
    assert len(calls) == len(set(listed)) and (kind == "cpu" or set(calls.selection) == {"exact"})
    return {
        "s {} {}x{}x{}".format(*each): {"time_us": us, "peer_us": peer_us, "ratio": peer_us / us}
        for each, us, peer_us in zip(listed, map(float, ours), map(float, theirs), strict=True)
    }


def _overall(rows):
    cube, *others = rows.values()
    return {"cube": cube, "DeepBench": spread(others)}


def _benchmark(kind, *targets):
    about = {"needs": (_CLBLAST,), "inputs": (_PROGRAM, *shipped_files())}
    piece = Piece(f"drop-in-{kind}", kind, 300, speed_ups, (kind,), **about)
    return Benchmark([piece], targets, _overall)


BENCHMARKS = {
    "drop_in_gpu": _benchmark("gpu", Target("cube", "ratio", 2), Target("DeepBench", "mean", 2, 4)),
    "drop_in_cpu": _benchmark("cpu"),
}
