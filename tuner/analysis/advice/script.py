"""Advice on a user's own pyopencl program."""

import pickle
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tuner.analysis.advice.registry import Advice, Registry
from tuner.analysis.advice.trace import Trace
from tuner.errors import InputError, TunerError

_GRACE_S = 2


@dataclass(frozen=True)
class Remark:
    site: str
    advice: Advice  # for the first call there that drew it
    calls: int


def run_script(path: Path, arguments: Sequence[str], trace: Trace) -> int:
    """As `python path arguments` would. Returns its exit status."""
    if not path.is_file():
        raise InputError(f"--script: {path} is not a file. Name a Python program.")
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "trace")
        python = sys.executable, "-P", "-m", "tuner.analysis.advice.traced_main"
        status = _run([*python, str(saved), str(path), *arguments])
        if not saved.exists():
            raise TunerError(
                f"{path} ended abruptly, with status {status}, so its calls were not kept."
            )
        trace.calls, trace.dropped = pickle.loads(saved.read_bytes())
    return status


def _run(command: Sequence[str]) -> int:
    with subprocess.Popen(command) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            try:
                process.wait(_GRACE_S)  # a terminal has sent it the same signal
            except subprocess.TimeoutExpired:
                process.send_signal(signal.SIGINT)
                process.wait()
            return 130
        finally:
            process.kill()


def remarks(trace: Trace, rules: Registry) -> list[Remark]:
    """One for each line and rule."""
    first: dict[tuple[str, str], Advice] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for call, count in list(trace.calls.items()):
        for advice in rules.advise(call):
            first.setdefault(key := (call.site, advice.rule), advice)
            counts[key] += count
    return [Remark(key[0], advice, counts[key]) for key, advice in first.items()]
