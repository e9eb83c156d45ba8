"""Runs seeded solutions of every GPU family under NVIDIA's compute-sanitizer.

    python -m tests.studies.sanitize [SOLUTIONS OF EACH FAMILY]

The sanitizer does not see OpenCL. So OpenCL builds the PTX, and CUDA's driver launches it, on
buffers that have no byte to spare. Each result is checked too, to show that the kernels ran.

`mma` ends a column with a `cp.async` that is told to read only part of an aligned 16-byte piece.
The sanitizer counts the whole piece, so that family's A and B are rounded up to one.
"""

import os
import pickle
import random
import subprocess
import sys
import tempfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from ctypes import byref, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np

from tests.support.formats import any_solution, problem_for
from tuner.device.cache_folders import run_environment
from tuner.device.discovery import select_device
from tuner.device.program import COUNTERS, WORKSPACE
from tuner.engine.builds import BuildPool
from tuner.families import FAMILIES
from tuner.gemm.buffers import sentinel
from tuner.gemm.problem import PIECE_BYTES, round_up
from tuner.gemm.reference import make_dataset
from tuner.reporting.phases import Phases
from tuner.targets.nvidia.launcher import CudaLauncher

TOOLS = "memcheck", "racecheck"
PROBLEMS = 4


def jobs_of(family, device, count):
    rng, precisions = random.Random(family), FAMILIES[family].precisions
    for i in range(count):
        solution = any_solution(rng, family, device, precisions[i % len(precisions)])
        problems = (problem_for(rng, solution) for _ in range(PROBLEMS))
        yield solution, [p.with_whole_scalars() for p in problems if solution.can_implement(p)]


def run(cuda, module, problem, call, piece_bytes):
    data, output = make_dataset(problem, "exact", 0, guard=0), problem.type.precision.output
    d = np.full(data.expected.size, sentinel(output), output.dtype)
    flats = {x: flat[: problem.layout(x).span] for x, flat in (data.inputs | {"d": d}).items()}
    flats[WORKSPACE] = np.full(call.workspace_bytes, 0xFF, np.uint8)
    flats[COUNTERS] = np.zeros(call.counters, np.uint32)
    at = {x: c_uint64() for x in flats}
    for x, flat in flats.items():
        size = round_up(flat.nbytes or 1, piece_bytes if x in ("a", "b") else 1)
        cuda._call("cuMemAlloc_v2", byref(at[x]), c_size_t(size))
        cuda._call("cuMemcpyHtoD_v2", at[x], c_void_p(flat.ctypes.data), c_size_t(flat.nbytes))
    enqueue = cuda.bind(module, call.launches, {x: i for i, x in enumerate(at)})
    enqueue(0, [address.value for address in at.values()])
    cuda._call("cuMemcpyDtoH_v2", c_void_p(d.ctypes.data), at["d"], c_size_t(flats["d"].nbytes))
    for address in at.values():
        cuda._call("cuMemFree_v2", address)
    return data.judge(d).fault


def run_all(path):
    """In the process that the sanitizer watches."""
    device, jobs = pickle.loads(Path(path).read_bytes())
    cuda, piece_bytes = CudaLauncher(device), PIECE_BYTES if Path(path).name == "mma" else 1
    with cuda.preparing():
        for name, ptx, options, calls in jobs:
            module = cuda.load(ptx, options)
            for problem, call in calls:
                print(f"{name} at {problem}", flush=True)
                assert not (fault := run(cuda, module, problem, call, piece_bytes)), fault


def sanitize(tool, path):
    command = ["compute-sanitizer", "--tool", tool, "--error-exitcode", "1", "--print-limit", "20"]
    command += "--report-api-errors", "no", sys.executable, "-m", __spec__.name, "--run", path
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def main(count="32"):
    device, shards, failed = select_device("gpu"), {}, False
    families = [name for name, family in FAMILIES.items() if "gpu" in family.made_for]
    families.remove("coopmat")  # the sanitizer is NVIDIA's
    chosen = {family: list(jobs_of(family, device, int(count))) for family in families}
    with tempfile.TemporaryDirectory() as folder:
        with run_environment() as env, closing(BuildPool(device, env, 120, Phases())) as pool:
            pool.start([solution for jobs in chosen.values() for solution, _ in jobs])
            for family, jobs in chosen.items():
                built = [
                    (
                        solution.name,
                        zlib.decompress(pool.get(solution).binary.compressed_code),
                        solution.program().options,
                        [(problem, solution.call(problem)) for problem in problems],
                    )
                    for solution, problems in jobs
                ]
                shards[family] = Path(folder, family)
                shards[family].write_bytes(pickle.dumps((device, built)))
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            runs = {(f, t): threads.submit(sanitize, t, shards[f]) for f in shards for t in TOOLS}
            for (family, tool), future in runs.items():
                ended, calls = future.result(), sum(len(each) for _, each in chosen[family])
                failed |= bool(ended.returncode)
                report = ended.stdout if ended.returncode else ended.stdout.splitlines()[-1]
                print(f"{family}, {count} solutions, {calls} calls, {tool}: {report}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(run_all(sys.argv[2]) if sys.argv[1:2] == ["--run"] else main(*sys.argv[1:]))
