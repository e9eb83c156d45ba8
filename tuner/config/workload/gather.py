"""Gathering the calls of several files, and an account of what was passed over."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from tuner.config.sizes import MAX_PROBLEMS
from tuner.config.workload import call_log, logs, other_forms
from tuner.config.workload.calls import CallReader, Fields
from tuner.config.workload.tables import Table, row_fields
from tuner.errors import InputError
from tuner.gemm.datatypes import Precision
from tuner.gemm.problem import Problem

Item = TypeVar("Item")

_REMEMBERED_LINES = 4096
_REASONS_SHOWN, _LINES_SHOWN = 20, 5
_OTHER_REASONS = "for other reasons"
_TOO_MANY = f"past the limit of {MAX_PROBLEMS} distinct problems. Import a part of it."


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
    """The first four are the user's options. Three are for what a file does not say."""

    precision: Precision | None = None
    transposes: str | None = None
    is_row_major: bool | None = None
    only_untuned: bool = False
    calls: Counter[Problem] = field(default_factory=Counter)
    already_tuned: int = 0  # rows that were left out for it
    skipped: int = 0
    notices: list[str] = field(default_factory=list)

    def read(self, path: Path) -> None:
        # DeepBench's lists have their transposes only in their names.
        named = re.search(r"(?<![a-z])[nt]{2}(?![a-z])", path.stem.lower())
        transposes = named[0].upper() if named else "NN"
        reader = CallReader(self.precision, self.transposes, bool(self.is_row_major), transposes)
        if is_ours := call_log.is_call_log(path):
            rows = self._wanted(call_log.rows(path))
            found = self._gather(path, rows, partial(_attempt, reader, call_log.row_fields))
        elif (form := logs.log_form(path)) is None:
            found = self._table(path, reader)
        elif form == "lines":
            lines = logs.statements(path)
            found = self._gather(path, lines, _remembering(reader, logs.logged_fields))
        else:
            entries = logs.profile_entries(path)
            found = self._gather(path, entries, partial(_attempt, reader, logs.profiled_fields))
        self.calls.update(found)
        if len(self.calls) > MAX_PROBLEMS:
            raise InputError(f"{path}: {_TOO_MANY}")
        if not found:
            return
        if self.only_untuned and not is_ours:
            self.notices.append(f"{path}: it does not say which calls were tuned, so all are kept.")
        self.notices += (f"{path}: {remark}." for remark in reader.remarks)
        if "type" in reader.assumed and not self.precision:
            self.notices.append(f"{path}: no type is given, so it is s. --type sets another.")
        if "transposes" in reader.assumed and not self.transposes:
            self.notices.append(
                f"{path}: no transposes are given, so they are {transposes}"
                f"{', from its name' * bool(named)}. --transposes sets others."
            )
        if "layout" in reader.assumed and self.is_row_major is None:
            self.notices.append(
                f"{path}: the sizes are taken as column-major, as in BLAS. If they are PyTorch's "
                "or NumPy's, give --row-major: x @ w.T is --row-major --transposes NT."
            )
        if "layout" not in reader.assumed and self.is_row_major:
            self.notices.append(f"{path}: its layout is known, so --row-major does not apply.")

    def _wanted(
        self, rows: Iterable[tuple[int, Fields | str]]
    ) -> Iterator[tuple[int, Fields | str]]:
        for number, row in rows:
            if self.only_untuned and call_log.had_a_winner(row):
                self.already_tuned += 1
            else:
                yield number, row

    def _table(self, path: Path, reader: CallReader) -> Counter[Problem]:
        table, found = Table(path), Counter[Problem]()
        try:
            found = self._gather(path, table.rows(), _remembering(reader, row_fields))
        finally:
            if not found:
                other_forms.refuse(path)
        self.notices += (f"{path}: {notice}." for notice in table.notices)
        # A benchmark has a row for each kernel that it tried, and those are not calls.
        return Counter(found.keys()) if table.is_of_a_benchmark else found

    def _gather(
        self,
        path: Path,
        items: Iterable[tuple[int, Item]],
        read: Callable[[Item], tuple[Problem, int] | str],
    ) -> Counter[Problem]:
        skipped, calls = _Skipped(), Counter[Problem]()
        for number, item in items:
            try:
                found = read(item)
            except InputError as error:
                raise InputError(f"{path}:{number}: {error}") from None
            if isinstance(found, str):
                skipped.add(number, found)
                continue
            calls[found[0]] += found[1]
            if len(calls) > MAX_PROBLEMS:
                raise InputError(f"{path}:{number}: {_TOO_MANY}")
        self.skipped += skipped.counts.total()
        self.notices += skipped.notices(path)
        return calls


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
