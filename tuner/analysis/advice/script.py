"""Advice on a user's own pyopencl program."""

import runpy
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from tuner.analysis.advice.registry import Advice, Registry
from tuner.analysis.advice.trace import Trace
from tuner.errors import InputError


@dataclass(frozen=True)
class Remark:
    site: str
    advice: Advice  # for the first call there that drew it
    calls: int


def run_script(path: Path, arguments: Sequence[str], trace: Trace) -> int:
    """As `python path arguments` would, but in this process. Returns its exit status."""
    if not path.is_file():
        raise InputError(f"--script: {path} is not a file. Name a Python program.")
    argv, search = [str(path), *arguments], [str(path.resolve().parent), *sys.path]
    earlier = set(threading.enumerate())
    with mock.patch.multiple(sys, argv=argv, path=search), trace.recording():
        try:
            runpy.run_path(str(path), run_name="__main__")
            for thread in set(threading.enumerate()) - earlier:
                # A pool's idle workers end only with the interpreter.
                if not (thread.daemon or thread.name.startswith("ThreadPoolExecutor")):
                    thread.join()
        except SystemExit as ending:
            if isinstance(ending.code, int | None):
                return ending.code or 0
            print(ending.code, file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_code.co_filename != str(path):
                frames = frames.tb_next
            traceback.print_exception(error.with_traceback(frames))
            return 1
    return 0


def remarks(trace: Trace, rules: Registry) -> list[Remark]:
    """One for each line and rule."""
    first: dict[tuple[str, str], Advice] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for call, count in list(trace.calls.items()):
        for advice in rules.advise(call):
            first.setdefault(key := (call.site, advice.rule), advice)
            counts[key] += count
    return [Remark(key[0], advice, counts[key]) for key, advice in first.items()]
