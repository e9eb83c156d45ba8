"""Kernel Tuner, on the very sources and launches that a config gives us.

`python -m tests.support.kernel_tuner_run CONFIG DEVICE FIRST STEP` takes every STEP-th candidate,
from FIRST. It prints how many it timed, and the seconds of its own tuning call. It checks no
result, and times three calls of each.
"""

import sys
import time
from pathlib import Path

import kernel_tuner
import numpy as np
import pyopencl as cl

from tuner.config.plan import load_plan
from tuner.device.discovery import opencl_devices, select_device
from tuner.search.enumerator import enumerate_solutions
from tuner.targets.pocl.llvm_target import provide_target


def main(config, selector, first, step):
    info = select_device(selector)
    provide_target(device := opencl_devices()[info.index])
    (group,) = load_plan(Path(config)).groups
    (problem,) = group.problems
    solutions = enumerate_solutions(group, info).solutions[int(first) :: int(step)]
    sources = [solution.program().source for solution in solutions]
    launches = [launch for solution in solutions for launch in solution.call(problem).launches]
    assert len(launches) == len(solutions)
    rng = np.random.default_rng(0)
    arguments = [
        rng.uniform(-1, 1, problem.layout(x).span).astype("f4") if isinstance(x, str) else x
        for x in launches[0].arguments
    ]
    threads = [launch.local_size[0] for launch in launches]
    start = time.monotonic()
    results, _ = kernel_tuner.tune_kernel(
        "gemm",
        lambda chosen: sources[chosen["candidate"]],
        lambda chosen: launches[chosen["candidate"]].global_size,
        arguments,
        {"candidate": list(range(len(sources))), "block_size_x": sorted(set(threads))},
        restrictions=[f"block_size_x == {threads}[candidate]"],
        lang="OpenCL",
        platform=cl.get_platforms().index(device.platform),
        device=device.platform.get_devices().index(device),
        iterations=3,
        quiet=True,
    )
    seconds = time.monotonic() - start
    print(sum(isinstance(result["time"], float) for result in results), seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
