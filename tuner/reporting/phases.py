"""Where the latest invocation's time went, by step and by pipeline, which is a group.

Builds run side by side, and several devices' times are added, so steps can exceed the pipelines.
A driver that makes machine code only at a kernel's first launch has that counted under `check`.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

STEPS = ("enumerate", "generate", "build", "reference", "check", "time", "report")

Totals = dict[str, tuple[int, float]]  # a count and milliseconds, by name


class _Tally:
    def __init__(self, names: tuple[str, ...] = ()) -> None:
        self._totals = dict.fromkeys(names, (0, 0.0))
        self._lock = threading.Lock()

    def add(self, name: str, ms: float, count: int = 1) -> None:
        with self._lock:
            counted, total = self._totals.get(name, (0, 0.0))
            self._totals[name] = counted + count, total + ms

    @contextmanager
    def timed(self, name: str, count: int = 1) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.add(name, (time.perf_counter() - start) * 1000, count)

    def drain(self) -> Totals:
        """What has been added since the last time."""
        with self._lock:
            totals, self._totals = self._totals, {}
        return totals

    def absorb(self, totals: Totals) -> None:
        for name, (count, ms) in totals.items():
            self.add(name, ms, count)

    def summary(self) -> dict[str, Any]:
        """The longest first, then the most frequent, then by name."""
        with self._lock:
            rows = [(name, count, round(ms, 3)) for name, (count, ms) in self._totals.items()]
        rows.sort(key=lambda row: (-row[2], -row[1], row[0]))
        return {
            "rows": [{"name": name, "count": count, "ms": ms} for name, count, ms in rows],
            "total": {"count": sum(r[1] for r in rows), "ms": round(sum(r[2] for r in rows), 3)},
        }


class Phases:
    """Builds run side by side, so the steps can add up to more than the pipelines."""

    def __init__(self) -> None:
        self.steps = _Tally(STEPS)
        self.pipelines = _Tally()

    def step(self, name: str, count: int = 1) -> AbstractContextManager[None]:
        return self.steps.timed(name, count)

    def summary(self) -> dict[str, Any]:
        return {"steps": self.steps.summary(), "pipelines": self.pipelines.summary()}
