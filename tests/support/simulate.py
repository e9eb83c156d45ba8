"""Run as a program under Oclgrind, which prints any race or stray access that it sees."""

import random
import re
import sys
from dataclasses import replace

from tests.support.devices import CPU, HOPPER
from tests.support.kernels import assert_exact, random_problem, random_solution
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.gemm.datatypes import BBS, DOUBLE, I8II, SINGLE


def without_ptx(program):
    """Asynchronous copies become plain ones, which keeps their addresses and stages under test."""
    source = re.sub(r"(#define \w+_COPIES\(\w*\)).*", r"\1", program.source)
    source = re.sub(r'__asm__\("mad.*', "at = line + step * DEPTH;", source)
    copy = r"if (wanted) for (int i = 0; i < \1 / sizeof(real); i++) to[i] = from[i];"
    source = re.sub(r'__asm__ volatile\(".*\[%1\], (\d+); }"\n.*', copy, source)
    return replace(program, source=source)


def main(family, seeds, sabotage=""):
    runtime = Runtime(select_device("oclgrind"))
    for seed in range(int(seeds)):
        rng = random.Random(seed)
        solution = random_solution(
            rng,
            family,
            HOPPER if family == "tiled" else CPU,
            None,
            rng.choice([SINGLE, SINGLE, SINGLE, DOUBLE, BBS, I8II]),
        )
        program = without_ptx(solution.program())
        if sabotage:
            program = replace(program, source=program.source.replace(sabotage, ""))
        built = runtime.compile(program)
        for _ in range(3):
            assert_exact(runtime, built, solution, random_problem(rng, solution, tiles=1))
    print("finished")


if __name__ == "__main__":
    main(*sys.argv[1:])
