"""Pieces that measure nothing, and made-up results for those that do."""

import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.work import Hardware

CARD = Hardware("Made-up GPU", 10, 4, "1.2")
CHIP = Hardware("pthread-Made-up CPU", 3, 32, "4.5")
DEVICES = {"gpu": CARD, "cpu": CHIP}


def given(folder, *after_and_rows):
    with (folder / "attempts").open("a") as file:
        file.write("x")
    return after_and_rows[-1]


def hangs_at_first(folder, pid_file):
    """With a child in a session of its own, as a device worker is."""
    if not (folder / "progress").exists():
        (folder / "progress").touch()
        command = [sys.executable, "-c", "import time; time.sleep(60)"]
        Path(pid_file).write_text(str(subprocess.Popen(command, start_new_session=True).pid))
        time.sleep(60)
    return {"resumed": {"ratio": 1}}


def wrong(folder):
    raise AssertionError("a wrong result")


def finish(work, piece, rows, devices=DEVICES):
    """As if the piece had measured these rows."""
    work.begin(piece, devices.get(piece.kind))
    work.measure(replace(piece, function=given, arguments=(rows,)))


def compared(problems):
    """Times and ratios that differ from each problem to the next."""
    return {
        str(problem): {"time_us": 10.0 * i, "tflops": 50.0 + i, "ratio": 0.9 + i / 10}
        | {"family": "tiled", "aligned": i != 2, "peer": "Peer 6.7", "gbytes_per_s": 99.0 + i}
        for i, problem in enumerate(problems, 1)
    }
