"""Whole commands, timed from outside."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import yaml

from tests.benchmarks.pieces import REPOSITORY

SOURCE = Path(__file__)

# Ours, the driver's and pyopencl's.
_CACHES = "GEMM_TUNER_CACHE", "CUDA_CACHE_PATH", "XDG_CACHE_HOME"


@dataclass(frozen=True)
class TimedRun:
    seconds: float
    winners: pd.DataFrame
    searched: pd.DataFrame  # the trials of its searches
    record: dict  # as in run.json


def python(*words, cold=False):
    """Runs a module. Returns its seconds and its output. A cold run starts with empty caches."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        empty = {name: tempfile.mkdtemp(dir=scratch) for name in _CACHES * cold}
        command, start = [sys.executable, "-m", *map(str, words)], time.monotonic()
        ended = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | empty, cwd=REPOSITORY
        )
        seconds = time.monotonic() - start
    assert ended.returncode == 0, ended.stderr
    return seconds, ended.stdout


def tune(folder, kind, config, *options, cold=False):
    """It leaves the config in the folder, as config.yaml."""
    path, out = folder / "config.yaml", folder / "out"
    path.write_text(yaml.dump(config))
    seconds, _ = python("tuner", path, "-o", out, "--fresh", "--device", kind, *options, cold=cold)
    winners, trials = (pd.read_csv(out / f"{name}.csv") for name in ("winners", "trials"))
    failures = list(trials.query("validation != 'passed'").reason)
    assert not failures, failures
    record = json.loads((out / "run.json").read_text())
    return TimedRun(seconds, winners, trials.query("stage == 'search'"), record)
