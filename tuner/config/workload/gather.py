"""Gathering the calls of several files, and an account of what was passed over."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from tuner.config.section import show
from tuner.config.sizes import MAX_PROBLEMS
from tuner.config.workload import logs
from tuner.config.workload.calls import CallReader, Fields
from tuner.config.workload.tables import Table
from tuner.errors import InputError
from tuner.gemm.datatypes import SINGLE, Precision
from tuner.gemm.problem import Problem

Item = TypeVar("Item")

_REMEMBERED_LINES = 4096
_REASONS_SHOWN, _LINES_SHOWN = 20, 5
_OTHER_REASONS = "for other reasons"


@dataclass
class _Skipped:
    counts: Counter[str] = field(default_factory=Counter)  # by reason
    first_lines: dict[str, list[int]] = field(default_factory=dict)

    def add(self, number: int, reason: str) -> None:
        if reason not in self.counts and len(self.counts) >= _REASONS_SHOWN:
            reason = _OTHER_REASONS
        self.counts[reason] += 1
        if self.counts[reason] <= _LINES_SHOWN:
            self.first_lines.setdefault(reason, []).append(number)

    def notices(self, path: Path) -> Iterator[str]:
        for reason, count in self.counts.items():
            lines = ", ".join(map(str, self.first_lines[reason]))
            more = f" and {count - _LINES_SHOWN} more" * (count > _LINES_SHOWN)
            yield f"{path}: skipped line{'s' * (count > 1)} {lines}{more}: {reason}."


@dataclass
class Workload:
    """`precision` and `transposes` are for the rows of a table that give none."""

    precision: Precision | None = None
    transposes: str | None = None
    calls: Counter[Problem] = field(default_factory=Counter)
    skipped: int = 0
    notices: list[str] = field(default_factory=list)

    def read(self, path: Path) -> None:
        # DeepBench's lists have their transposes only in their names.
        named = re.search(r"(?<![a-z])[nt]{2}(?![a-z])", path.stem.lower())
        transposes = self.transposes or (named[0].upper() if named else "NN")
        reader = CallReader(self.precision or SINGLE, transposes)
        if (form := logs.log_form(path)) is None:
            table = Table.open(path)
            rows = ((number, tuple(cells)) for number, cells in table.rows())
            self._add(path, rows, _remembering(reader, table.fields))
            if unread := ", ".join(map(show, table.unread)):
                self.notices.append(f"{path}: these columns are not read: {unread}.")
        elif form == "lines":
            self._add(path, logs.statements(path), _remembering(reader, logs.logged_fields))
        else:
            entries = logs.profile_entries(path)
            self._add(path, entries, lambda entry: _attempt(reader, logs.profiled_fields, entry))
        if "type" in reader.assumed and not self.precision:
            self.notices.append(f"{path}: no type is given, so it is s. --type sets another.")
        if "transposes" in reader.assumed and not self.transposes:
            self.notices.append(
                f"{path}: no transposes are given, so they are {transposes}"
                f"{', from its name' * bool(named)}. --transposes sets others."
            )

    def _add(
        self,
        path: Path,
        items: Iterable[tuple[int, Item]],
        read: Callable[[Item], tuple[Problem, int] | str],
    ) -> None:
        skipped = _Skipped()
        for number, item in items:
            try:
                found = read(item)
            except InputError as error:
                raise InputError(f"{path}:{number}: {error}") from None
            if isinstance(found, str):
                skipped.add(number, found)
                continue
            self.calls[found[0]] += found[1]
            if len(self.calls) > MAX_PROBLEMS:
                raise InputError(
                    f"{path}:{number}: past the limit of {MAX_PROBLEMS} distinct problems. Import "
                    "a part of it."
                )
        self.skipped += skipped.counts.total()
        self.notices += skipped.notices(path)


def _attempt(
    reader: CallReader, fields: Callable[[Item], Fields], item: Item
) -> tuple[Problem, int] | str:
    """A problem with its count, or the reason to skip the item."""
    try:
        return reader.read(fields(item))
    except ValueError as error:
        return str(error)


def _remembering(
    reader: CallReader, fields: Callable[[Item], Fields]
) -> Callable[[Item], tuple[Problem, int] | str]:
    """A log repeats a few lines millions of times."""
    return lru_cache(_REMEMBERED_LINES)(lambda item: _attempt(reader, fields, item))
