"""Tables of shapes, saved or printed: the rows under each header."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tuner.config.workload.alignment import NUMBER, Alignment, ByOrder, Row, align
from tuner.config.workload.calls import Fields, field_name
from tuner.config.workload.columns import Columns
from tuner.config.workload.headers import (
    SAMPLE,
    Header,
    first_header,
    header_in,
    refuse_wrapped_fields,
    split_row,
)
from tuner.config.workload.lines import read_lines
from tuner.config.workload.totals import Totals
from tuner.errors import InputError

Entry = tuple[Columns, tuple[str, ...]] | str  # a row's cells, or the reason to skip it


def row_fields(entry: Entry) -> Fields:
    if isinstance(entry, str):
        raise ValueError(entry)
    return entry[0].fields(entry[1])


@dataclass
class Table:
    """A file may hold several. Each header counts for the rows below it."""

    path: Path
    notices: dict[str, None] = field(default_factory=dict)
    is_of_a_benchmark: bool = False

    def rows(self) -> Iterator[tuple[int, Entry]]:
        """With their line numbers."""
        for header, pairs in itertools.groupby(self._records(), key=lambda pair: pair[0]):
            rows = (row for _, row in pairs)
            sample = list(itertools.islice(rows, SAMPLE))
            if header.is_wrapped:
                refuse_wrapped_fields(self.path, sample)
            try:
                if header.is_written:
                    alignment = align(header.row, header.separator, sample)
                else:
                    alignment = ByOrder(header.row.cells)
                columns = self._columns(header, alignment, sample)
            except InputError as error:
                raise InputError(f"{self.path}:{header.row.number}: {error}") from None
            yield from self._entries(itertools.chain(sample, rows), alignment, columns)

    def _columns(self, header: Header, alignment: Alignment, sample: Sequence[Row]) -> Columns:
        numeric, labels = [], list[str]()
        for row in sample:
            with suppress(ValueError):
                if any(map(NUMBER.fullmatch, cells := alignment(row))):
                    numeric.append(cells)
                    labels += row.cells[: _first_place(row, cells)]
        columns = Columns.of(alignment.headings, header.separator, numeric)
        columns.refuse_unheaded(labels)
        self.notices |= dict.fromkeys(columns.notices())
        self.is_of_a_benchmark |= bool(columns.benchmark and "count" not in columns.names)
        return columns

    def _entries(
        self, rows: Iterator[Row], alignment: Alignment, columns: Columns
    ) -> Iterator[tuple[int, Entry]]:
        totals, previous, other = Totals(columns), None, 0
        for row in rows:
            if previous and not other and _heads_another(row, previous):
                other = row.number
            if previous or any(map(NUMBER.fullmatch, row.cells)):
                previous = row
            if other:
                yield row.number, f"the header on line {other} does not name M, N and K"
                continue
            try:
                cells = columns.wanted(alignment(row))
                is_total = totals.is_one(row.cells, cells)
            except ValueError as error:
                yield row.number, str(error)
            except InputError as error:
                raise InputError(f"{self.path}:{row.number}: {error}") from None
            else:
                yield row.number, "it is a total of other rows" if is_total else (columns, cells)

    def _records(self) -> Iterator[tuple[Header, Row]]:
        """Without blank rows, comments and headers."""
        header = first_header(self.path)
        lines = itertools.islice(enumerate(read_lines(self.path), 1), header.row.number - 1, None)
        for number, line in lines:
            if found := header_in(number, line):
                header = found
            elif not line.lstrip().startswith("#"):
                try:
                    row = split_row(number, line, header.separator, (text for _, text in lines))
                except csv.Error as error:
                    raise InputError(f"{self.path}:{number}: {error}. Check the quotes.") from None
                if re.search(r"\w", "".join(row.cells)):
                    yield header, row


def _first_place(row: Row, aligned: Sequence[str]) -> int:
    """Of a cell that stands under a heading."""
    words = " ".join(aligned).split()
    return next((i for i, cell in enumerate(row.cells) if cell.split()[:1] == words[:1]), 0)


def _heads_another(row: Row, previous: Row) -> bool:
    """Whether it starts a table of something else. A remark or a damaged row does not."""
    words = row.words
    least = 2 if row.text.startswith("  ") else 3  # with a printed row's number, they make three
    if len(set(words)) < max(len(words), least) or any(map(NUMBER.fullmatch, words)):
        return False
    is_set_apart = row.number > previous.number + 1 or sum(map(bool, previous.cells)) == 1
    is_prose = " ".join(words) == row.text
    return any(map(field_name, words)) or (is_set_apart and not is_prose)
