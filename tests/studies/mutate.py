"""Counts how many seeded faults in the built-in kernels the tuner's checks catch.

    python -m tests.studies.mutate RESULTS.jsonl FIRST LAST

It adds a line to the file for each seed that has none, and prints a table of them all. A mutant
that passes is looked into by other means than the tuner's, to tell whether it does harm.

Of seeds 0 to 534 with PoCL 3.0, the search's check catches 182 of 502, and confirmation 232 more.
None of the other 88 gives a wrong result on 200 random problems. 28 compile to the same code, 49
show no harm under Oclgrind either, 2 overrun a private array, and 9 are races.
"""

import json
import os
import pickle
import random
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pandas as pd

from tests.studies.mutants import mutant
from tests.support.assemble import CLANG
from tests.support.kernels import assert_exact, random_problem
from tuner.device.discovery import select_device
from tuner.device.runtime import Binary, Runtime
from tuner.device.timing import TimingMethod
from tuner.engine.worker import Job, Worker
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases

OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"
UNOPTIMISED = {"POCL_EXTRA_BUILD_FLAGS": "-cl-opt-disable"}
CALL_LIMIT_S = 15

# Random problems for a survivor on each driver, and how many tiles they may span.
TRIES = {"cpu": (200, (2, 3, 3, 5)), "oclgrind": (12, (1,))}


def checked(planted, cpu):
    """As a run would, on the kindest problem: whole tiles, dense, alpha 1 and beta 0."""
    solution = planted.solution
    problem = Problem.of(solution.problem_type, *(2 * side for side in solution.macro_tile))
    job = Job(solution, Binary(planted.program, None), problem, CALL_LIMIT_S)
    with closing(Worker(cpu, UNOPTIMISED, 0, "warm", Phases())) as worker:
        searched = worker.measure(job, TimingMethod(0, 1, 1))
        return ("search", searched) if searched.status != "ok" else ("confirm", worker.confirm(job))


def optimised(program):
    command = [CLANG, "-x", "cl", "-w", "-O1", "-S", "-emit-llvm", "-o", "-", "-"]
    return subprocess.run(command, input=program.source.encode(), capture_output=True).stdout


def try_on(driver, seed, cpu):
    """In a process of its own, against the tests' reference."""
    planted, (count, tiles) = mutant(seed, cpu), TRIES[driver]
    runtime, rng = Runtime(select_device(driver)), random.Random(seed)
    program = runtime.compile(planted.program)
    for _ in range(count):
        problem = random_problem(rng, planted.solution, rng.choice(tiles))
        assert_exact(runtime, program, planted.solution, problem)


def harm(seed, planted, cpu):
    if (code := optimised(planted.sound)) and code == optimised(planted.program):
        return "same code", ""
    script = (
        "import pickle, sys, tests.studies.mutate as m; m.try_on(*pickle.load(sys.stdin.buffer))"
    )
    with tempfile.TemporaryDirectory() as vendors:
        Path(vendors, "oclgrind.icd").write_text(OCLGRIND)
        simulator = {"OCL_ICD_VENDORS": vendors, "OCLGRIND_DATA_RACES": "1"}
        simulator["OCLGRIND_BUILD_OPTIONS"] = "-U__has_builtin"  # it cannot run clang's half loads
        for driver, environment in (("cpu", UNOPTIMISED), ("oclgrind", simulator)):
            ended = subprocess.run(
                [sys.executable, "-c", script],
                input=pickle.dumps((driver, seed, cpu)),
                env=os.environ | environment,
                capture_output=True,
            )
            said = ended.stderr.decode(errors="replace")
            # To the simulator, the count that split-K's work-groups share is a race.
            if found := re.search(r"Invalid (read|write).*|.*data race at local.*", said):
                return "stray access" if found[1] else "race", found[0]
            if ended.returncode:
                return f"wrong on {driver}", said[-600:]
    return "none found", ""


def study(seed, cpu):
    if not (planted := mutant(seed, cpu)):
        return {"seed": seed}
    stage, outcome = checked(planted, cpu)
    if outcome.status == "build_failed":
        return {"seed": seed}
    verdict, note = harm(seed, planted, cpu) if outcome.status == "ok" else (stage, outcome.reason)
    row = {"seed": seed, "mutation": planted.mutation, "verdict": verdict}
    return row | {"solution": planted.solution.name, "change": planted.change, "note": note}


def main(results, first, last):
    path, cpu = Path(results), select_device("cpu")
    path.touch()
    done = {json.loads(line)["seed"] for line in path.read_text().splitlines()}
    for seed in sorted(set(range(int(first), int(last) + 1)) - done):
        row = study(seed, cpu)
        with path.open("a") as file:
            print(json.dumps(row), file=file)
    rows = pd.read_json(path, lines=True)
    print(pd.crosstab(rows.mutation, rows.verdict, margins=True).to_string())


if __name__ == "__main__":
    main(*sys.argv[1:])
