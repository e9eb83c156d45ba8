"""Run as a program under Oclgrind, which prints any race or stray access that it sees."""

import random
import sys
from dataclasses import replace

from tests.support.devices import CPU, STAND_IN
from tests.support.kernels import assert_exact, random_problem, random_solution
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.families import FAMILIES
from tuner.gemm.datatypes import BBS, DOUBLE, I8II, SINGLE


def main(family, seeds, sabotage=""):
    runtime = Runtime(select_device("oclgrind"))
    for seed in range(int(seeds)):
        rng = random.Random(seed)
        solution = random_solution(
            rng,
            family,
            CPU
            if "cpu" in FAMILIES[family].made_for
            else replace(
                STAND_IN, local_memory_bytes=runtime.info.local_memory_bytes, subgroup_sizes=(32,)
            ),
            None,
            rng.choice([SINGLE, SINGLE, SINGLE, DOUBLE, BBS, I8II]),
            (rng.choice(["", "row", "column"]), ""),
            FuseReduction=[0],  # to the simulator, that is a race between work-groups
            TensorCores=[0],
        )
        program = solution.program()
        if sabotage:
            program = replace(program, source=program.source.replace(sabotage, ""))
        built = runtime.compile(program)
        for _ in range(3):
            assert_exact(runtime, built, solution, random_problem(rng, solution, tiles=1))
    print("finished")


if __name__ == "__main__":
    main(*sys.argv[1:])
