"""One attempt at a piece, in a process of its own, so that it can be stopped on time."""

import pickle
import signal
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.benchmarks.pieces import REPOSITORY, Piece
from tests.benchmarks.work import Work

# For an interrupted process to close its files and its devices.
_GRACE_S = 10


def attempt(work: Work, piece: Piece, limit_s: float) -> bool:
    """False if it was cut off. The work folder tells whether it succeeded."""
    command = [sys.executable, "-m", __spec__.name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=REPOSITORY) as process:
        try:
            process.communicate(pickle.dumps((work, piece)), limit_s)
        except subprocess.TimeoutExpired:
            return False
        finally:
            if process.poll() is None:
                _stop(process)
    return True


def _stop(process: subprocess.Popen) -> None:
    """With all that it has started, which would otherwise keep the device busy."""
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_GRACE_S)
    for each in (process, *descendants):
        with suppress(psutil.NoSuchProcess):
            each.kill()


if __name__ == "__main__":
    # A background job ignores SIGINT, so SIGTERM stands for Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Work.measure(*pickle.load(sys.stdin.buffer))
