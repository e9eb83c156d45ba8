"""Progress and notices on standard error: a bar on a terminal, plain lines elsewhere."""

import sys
import time
from typing import Self

from rich import progress as bars
from rich.console import Console

from tuner.engine.observer import Observer, Progress
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial

_LINE_INTERVAL_S = 5


def _status(progress: Progress) -> str:
    parts = []
    if progress.best:
        parts.append(f"best {progress.best.gflops:,.1f} GFLOP/s")
    if progress.seconds_left is not None:
        minutes, seconds = divmod(round(progress.seconds_left), 60)
        parts.append(f"{minutes // 60}:{minutes % 60:02}:{seconds:02} left")
    return ", ".join(parts)


class Lines(Observer):
    def __init__(self) -> None:
        self._next_line = time.monotonic() + 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def notice(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)

    def progress(self, progress: Progress) -> None:
        if progress.best and (now := time.monotonic()) >= self._next_line:
            self._next_line = now + _LINE_INTERVAL_S
            self.notice(
                f"[{progress.done}/{progress.total}] {progress.problem}: {_status(progress)}"
            )

    def problem_ended(self, problem: Problem, best: Trial | None) -> None:
        outcome = f"winner at {best.gflops:,.1f} GFLOP/s" if best else "no valid solution"
        self.notice(f"{problem}: {outcome}")


class Bar(Lines):
    def __init__(self) -> None:
        self._bar = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(bar_width=None),
            bars.MofNCompleteColumn(),
            bars.TextColumn("{task.fields[status]}", markup=False),
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,  # a drawing thread would compete with a CPU device's timing
        )
        self._task = self._bar.add_task("starting", total=None, status="")

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def notice(self, message: str) -> None:
        self._bar.console.print(message, markup=False, highlight=False, emoji=False)

    def progress(self, progress: Progress) -> None:
        self._bar.update(
            self._task,
            description=progress.problem.sizes,
            completed=progress.done,
            total=progress.total,
            status=_status(progress),
            refresh=True,
        )


def display() -> Lines:
    return Bar() if sys.stderr.isatty() else Lines()
