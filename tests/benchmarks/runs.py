"""The pieces that tune a config, and those that compare its winners with a peer."""

import ctypes
import json
import re
import shutil
import time
from pathlib import Path

import psutil
import yaml

import tuner
from tests.benchmarks.pieces import Piece
from tuner.analysis.compare import Options, compare
from tuner.cli.progress import Lines
from tuner.gemm.problem import PIECE_BYTES
from tuner.reporting.files import replace_file

CLBLAST = Path(__file__).with_name("clblast.yaml")
_NEEDS = {"cuBLAS": ("torch",), "CLBlast": ("libclblast.so.1",), "NumPy": ()}


def tuning(name, kind, planned_s, config):
    """Its folder is a results folder."""
    return Piece(f"tune-{name}", kind, planned_s, _tune, (name, kind, config), resumes=True)


def comparison(run, peer, planned_s):
    """As `tune compare`. Each peer has its own piece, so one that is missing holds up no other."""
    name = f"{peer.lower()}-{run.name.removeprefix('tune-')}"
    about = {"after": (run,), "needs": _NEEDS[peer], "inputs": (CLBLAST,) * (peer == "CLBlast")}
    return Piece(name, run.kind, planned_s, _compare, (run.kind, peer), **about)


def _tune(folder, name, kind, config):
    path, clock = folder / "config.yaml", folder / "seconds.json"
    path.write_text(yaml.dump(config, sort_keys=False))
    start = time.monotonic() - (json.loads(clock.read_text()) if clock.exists() else 0)
    try:
        run = tuner.tune(path, folder, device=kind, observer=Lines())
    finally:
        replace_file(clock, json.dumps(seconds := time.monotonic() - start))
    failures = list(run.trials.query("validation != 'passed'").reason)
    assert not failures, failures
    assert not run.unsolved, f"{run.unsolved} of the problems have no winner"
    return {name: {"problems": len(run.winners), "trials": len(run.trials), "seconds": seconds}}


def _compare(folder, tuned, kind, peer):
    shutil.copy(tuned / "library.yaml", folder)
    found = compare(folder, Options([peer], [CLBLAST] * (peer == "CLBlast"), kind), Lines())
    version = _clblast_version() if peer == "CLBlast" else found.versions[peer]
    rows = {}
    for row in found.rows:
        problem = row.problem
        assert row.ratio(peer), f"{problem}: {row.ours.reason or row.peers[peer].reason}"
        time_us, peer_us = row.times_us(peer)
        rows[str(problem)] = {
            "time_us": time_us,
            "tflops": problem.flops / time_us / 1e6,
            "gbytes_per_s": problem.bytes_moved / time_us / 1e3,
            "ratio": peer_us / time_us,
            "family": row.solution.removeprefix(problem.type.name).split("_")[1],
            "aligned": _is_aligned(problem),
            "peer": f"{peer} {version}".strip(),
        }
    return rows


def _is_aligned(problem):
    columns = (problem.type.operands[x].data_type.bytes_for(problem.layout(x).ld) for x in "abd")
    return not any(size % PIECE_BYTES for size in columns)


def _clblast_version():
    """Only the name of its file tells."""
    ctypes.CDLL(*_NEEDS["CLBlast"])
    files = " ".join(each.path for each in psutil.Process().memory_maps())
    return next(iter(re.findall(r"libclblast\.so\.(\d+\.[\d.]+)", files)), "")
