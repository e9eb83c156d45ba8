"""Writing the log of calls. runtime/call_log.hpp writes the same file in the same way."""

import logging
import multiprocessing.util
import os
import re
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO, Self
from weakref import WeakSet

from tuner.config.workload.call_log import FIGURES, FORMAT_VERSION, HEADING
from tuner.device.fork import after_fork
from tuner.errors import InputError
from tuner.gemm.problem import MATRICES, Problem
from tuner.library.borrowing import general

VARIABLE = "GEMM_TUNER_LOG"

_MOST_KEPT = 100_000
_HEADING = HEADING.encode()


@dataclass
class _Tally:
    row: str  # without its count
    count: int = 0
    written: int = 0

    def take(self) -> str:
        more, self.written = self.count - self.written, self.count
        return f"{self.row}{more}\n" if more else ""


class Recorder:
    """Adds calls to a log, which other threads, processes and run-times may be adding to.

        with Recorder("calls.csv") as recorder:
            recorder.record(problem, "none")

    A call's row is appended whenever its count doubles, so a program that is killed loses under
    half of any count. `flush`, which also runs at exit, appends the rest and joins the rows.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        """Raises `InputError` if the file cannot be written, or is something other than a log."""
        self.path = Path(os.path.realpath(path))
        self._has_failed = False
        self._start()
        _append(self.path, "", joins=False)
        _EVERY.add(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.flush()

    def record(self, problem: Problem, selection: str, solution: str = "") -> None:
        """One call, in column-major terms. `selection` is "exact" if a winner of its own ran it."""
        self.counter(problem, selection, solution)()

    def counter(self, problem: Problem, selection: str, solution: str = "") -> Callable[[], None]:
        """A function that does as `record` does, in a fraction of the time."""
        if problem.is_empty:
            return lambda: None
        figures = {name: getattr(problem, name) for name in FIGURES}
        for x in MATRICES * (problem.batch == 1):
            at = problem.layout(x)
            if problem.type.operands[x].is_strided:
                figures[f"stride_{x}"] = at.ld * at.columns
        start = FORMAT_VERSION, general(problem.type).name, *figures.values()
        end = tuple(re.sub(r'[,"\0-\x1f]', "_", text) for text in (selection, solution))
        scalars = problem.alpha, problem.beta
        # A scalar such as a learning rate would otherwise make every call a new one.
        key = repr((start, end, [int(x == 1) if x in (0, 1) else 2 for x in scalars]))
        return partial(
            self._count, key, ",".join(map(str, (*start, *map(_text, scalars), *end, "")))
        )

    def flush(self) -> None:
        with self._lock:
            self._write(self._unwritten(), joins=True)

    def _start(self) -> None:
        """In a forked child too, since the counts so far are the parent's to write."""
        self._lock = threading.RLock()
        self._tallies: dict[str, _Tally] = {}
        self._at_exit: multiprocessing.util.Finalize[None] | None = None

    def _count(self, key: str, row: str) -> None:
        with self._lock:
            if not self._at_exit:  # multiprocessing's forked workers skip atexit, but not this
                self._at_exit = multiprocessing.util.Finalize(None, self.flush, exitpriority=-10)
            if len(self._tallies) >= _MOST_KEPT:
                self._write(self._unwritten(), joins=False)
                self._tallies.clear()
            tally = self._tallies.get(key) or self._tallies.setdefault(key, _Tally(row))
            tally.count += 1
            if tally.count >= 2 * tally.written or not self._at_exit.still_active():
                self._write(tally.take(), joins=False)

    def _unwritten(self) -> str:
        return "".join(tally.take() for tally in self._tallies.values())

    def _write(self, rows: str, joins: bool) -> None:
        """A log that can no longer be written is given up, and the program goes on."""
        try:
            if not self._has_failed and self._tallies:
                _append(self.path, rows, joins)
        except InputError as error:
            self._has_failed = True
            _warn(error)


_EVERY: WeakSet[Recorder] = WeakSet()


@after_fork
def _restart() -> None:
    for each in _EVERY:
        each._start()


def from_environment() -> Recorder | None:
    """That of the file that GEMM_TUNER_LOG names. One that cannot be written gets a warning."""
    return _shared(path) if (path := os.environ.get(VARIABLE)) else None


@cache
def _shared(path: str) -> Recorder | None:
    try:
        return Recorder(path)
    except InputError as error:
        _warn(error)
        return None


def _warn(error: InputError) -> None:
    """A warning of Python's would stop a program that makes errors of them."""
    logging.getLogger("tuner").warning("%s", error)


def _text(scalar: complex) -> str:
    return f"{scalar.real:.10g}" + (f"{scalar.imag:+.10g}j" if scalar.imag else "")


def _append(path: Path, rows: str, joins: bool) -> None:
    try:
        with _locked(path) as file:
            file.seek(0)
            text = file.read(-1 if joins else len(_HEADING))
            if text and not text.startswith(_HEADING):
                raise OSError(0, "it holds something other than a log of this version")
            file.seek(-bool(text), os.SEEK_END)
            added = (b"\n" * (file.read(1) != b"\n") if text else _HEADING) + rows.encode()
            file.write(added)
            file.flush()
            if joins:
                _replace(path, _joined(text + added))
    except OSError as error:
        raise InputError(f"{path}: calls are not logged there: {error.strerror}.") from None


@contextmanager
def _locked(path: Path) -> Iterator[BinaryIO]:
    if os.name != "posix":
        raise OSError(0, "the log needs POSIX's locks")
    import fcntl

    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a plain file")
    while True:
        with path.open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                # Another process may have replaced it while this one waited.
                if path.exists() and os.path.samestat(os.fstat(file.fileno()), path.stat()):
                    yield file
                    return
            finally:
                fcntl.flock(file, fcntl.LOCK_UN)  # closing would not, if a thread has forked


def _joined(text: bytes) -> bytes:
    """A line with no count stays as it is."""
    counts: dict[bytes, int | None] = {}
    for line in text.splitlines():
        if counted := re.fullmatch(rb"(.*,)(\d{1,17})", line):
            counts[counted[1]] = (counts.get(counted[1]) or 0) + int(counted[2])
        else:
            counts[line + b"\n"] = None
    return b"".join(row if n is None else b"%s%d\n" % (row, n) for row, n in counts.items())


def _replace(path: Path, content: bytes) -> None:
    """If this fails, the log is still right, only longer."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(content)
        draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
