"""Saving the findings of `compare` or `offload`, at the cost of neither them nor earlier ones."""

import csv
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tuner.engine.observer import Observer
from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.reporting.files import read_table

# The columns that say what a row is about.
_SUBJECT = "problem_type", *PROBLEM_FIELDS, "peer"


@dataclass(frozen=True)
class Files:
    names: Sequence[str]  # the table first
    figure: str  # a column of the table that is empty where nothing was measured

    def paths(self, folder: Path, partial: bool) -> list[Path]:
        return [folder / (x.replace(".", ".partial.") if partial else x) for x in self.names]


class Findings(Protocol):
    complete: bool  # it came to its last problem
    partial: bool  # it is saved in the partial files

    @property
    def rows(self) -> Sized: ...

    @property
    def failure(self) -> str: ...


@contextmanager
def saving(
    found: Findings, save: Callable[[], None], folder: Path, files: Files, observer: Observer
) -> Iterator[None]:
    """Around the measuring, which calls `save` after each problem to write the partial files.

    They take the place of earlier files at the end, unless that would lose something.
    """
    found.partial = True
    try:
        yield
        found.complete = True
    finally:
        if found.rows:
            save()
            drafts, finals = files.paths(folder, partial=True), files.paths(folder, partial=False)
            if _supersedes(found, drafts[0], finals[0], files.figure):
                for draft, final in zip(drafts, finals, strict=True):
                    if draft.exists():
                        draft.replace(final)
                    else:
                        final.unlink(missing_ok=True)  # it would be another measurement's
                found.partial = False
            else:
                observer.notice(f"This run did not succeed, so the earlier {finals[0]} is kept.")
            if not found.complete:
                table, *_ = files.paths(folder, found.partial)
                observer.notice(f"The finished problems are in {table}")


def _supersedes(found: Findings, draft: Path, earlier: Path, figure: str) -> bool:
    if not earlier.exists() or (found.complete and not found.failure):
        return True
    try:
        then, now = _measured(earlier, figure), _measured(draft, figure)
    except (OSError, ValueError, csv.Error):
        return False
    # Some failures recur in every run, such as a problem with no winner.
    return found.complete and bool(now) and then <= now


def _measured(table: Path, figure: str) -> set[tuple[str | None, ...]]:
    return {tuple(map(row.get, _SUBJECT)) for row in read_table(table) if row.get(figure)}
