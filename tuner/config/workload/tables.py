"""Tables of shapes, saved or printed: finding their headers and their rows."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tuner.config.workload.alignment import NUMBER, WORD, Alignment, ByOrder, Row, align
from tuner.config.workload.calls import SIZES, Fields, field_name
from tuner.config.workload.columns import Columns
from tuner.config.workload.lines import read_lines
from tuner.config.workload.orientation import transpose_letter
from tuner.config.workload.totals import Totals
from tuner.errors import InputError

MAX_TITLE_LINES = 1000
_SAMPLE = 100  # rows, on which a table's columns are told apart

# Commas come after the separators that may stand between numbers with commas in them.
_SEPARATORS = ";\t|, x"
_MAY_NAME_K = re.compile(r"(?:(?<![a-wyz0-9])|(?<=size))k(?![a-wyz0-9])", re.I)
_HEADER = "Put a header above it that names the columns, such as M,N,K,Count."

Entry = tuple[Columns, tuple[str, ...]] | str  # a row's cells, or the reason to skip it


class _Header(NamedTuple):
    row: Row
    separator: str
    is_written: bool = True  # and not made up, for a bare list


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
            sample = list(itertools.islice(rows, _SAMPLE))
            if header.is_written:
                alignment = align(header.row, header.separator, sample)
            else:
                alignment = ByOrder(header.row.cells)
            columns = self._columns(header, alignment, sample)
            yield from self._entries(itertools.chain(sample, rows), alignment, columns)

    def _columns(self, header: _Header, alignment: Alignment, sample: Sequence[Row]) -> Columns:
        aligned = []
        for row in sample:
            with suppress(ValueError):
                aligned.append(alignment(row))
        try:
            numeric = [cells for cells in aligned if any(map(NUMBER.fullmatch, cells))]
            columns = Columns.of(alignment.headings, header.separator, numeric)
        except InputError as error:
            raise InputError(f"{self.path}:{header.row.number}: {error}") from None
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
                is_total = totals.is_one(next(filter(None, row.cells)), cells)
            except ValueError as error:
                yield row.number, str(error)
            except InputError as error:
                raise InputError(f"{self.path}:{row.number}: {error}") from None
            else:
                yield row.number, "it is a total of other rows" if is_total else (columns, cells)

    def _records(self) -> Iterator[tuple[_Header, Row]]:
        """Without blank rows, comments and headers."""
        header = self._first_header()
        lines = itertools.islice(enumerate(read_lines(self.path), 1), header.row.number - 1, None)
        for number, line in lines:
            if found := self._header_in(number, line):
                header = found
            elif not line.lstrip().startswith("#"):
                try:
                    row = _row(number, line, header.separator, (text for _, text in lines))
                except csv.Error as error:
                    raise InputError(f"{self.path}:{number}: {error}. Check the quotes.") from None
                if re.search(r"\w", "".join(row.cells)):
                    yield header, row

    def _header_in(self, number: int, line: str) -> _Header | None:
        for separator in _SEPARATORS if _MAY_NAME_K.search(line) else "":
            row = _lone_row(number, line.rstrip().removesuffix("\\"), separator)
            if {field_name(cell) for cell in row.cells}.issuperset(SIZES):
                return _Header(row, separator)
        return None

    def _first_header(self) -> _Header:
        above: list[tuple[int, str]] = []
        for number, line in enumerate(read_lines(self.path), 1):
            if "\0" in line:
                raise InputError(f"{self.path}: not UTF-8 text. Save a table as CSV UTF-8.")
            if header := self._header_in(number, line):
                return header
            if re.search(r"\w", line):
                above.append((number, line))
            if len(above) > MAX_TITLE_LINES:
                break
        # Only now, because a title may have numbers in it.
        for i, each in enumerate(above[: _SAMPLE + 1]):
            for separator in _SEPARATORS:
                given = [cell for cell in _lone_row(*each, separator).cells if cell]
                if len(given) >= 3 and all(map(NUMBER.fullmatch, given[:3])):
                    return self._bare([_lone_row(*x, separator) for x in above], separator, i)
        raise InputError(
            f"{self.path}: holds no rocblas-bench or hipblaslt-bench command with sizes, no "
            "profile, no TunableOp entry, and no table with the columns M, N and K."
        )

    def _bare(self, rows: Sequence[Row], separator: str, whole: int) -> _Header:
        """`whole` is the first of the rows that has all three sizes."""
        names, first = _unnamed(rows[whole:], self.path), whole
        while first and sum(bool(NUMBER.fullmatch(cell)) for cell in rows[first - 1].cells) >= 2:
            first -= 1  # a damaged row, and no title
        title = rows[first - 1]
        is_prose = separator in " x" and not (
            re.search(r"\S  +\S", title.text) or any(map(field_name, title.cells))
        )
        if first and not is_prose and sum(map(bool, title.cells)) >= 3:
            raise InputError(
                f"{self.path}:{title.number}: this looks like a header, but does not name M, N "
                "and K. Rename those columns, or remove the line."
            )
        return _Header(Row(rows[first].number, "", names), separator, is_written=False)


def _row(number: int, line: str, separator: str, more: Iterator[str]) -> Row:
    """A quoted cell may go on in `more` lines."""
    if separator == " ":
        text = re.sub(r"(?<=\d) +#.*", "", line.rstrip().expandtabs())
        return Row(number, text, tuple(word.strip('"') for word in WORD.findall(text)))
    tidy = (re.sub(r'" +(?=[,;|\t\n])', '"', each) for each in itertools.chain([line], more))
    cells = next(csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True), [])
    return Row(number, line, tuple(cell.strip() for cell in cells))


def _lone_row(number: int, line: str, separator: str) -> Row:
    try:
        return _row(number, line, separator, iter(()))
    except csv.Error:
        return Row(number, line, ())


def _heads_another(row: Row, previous: Row) -> bool:
    """Whether it starts a table of something else. A remark or a damaged row does not."""
    words = [cell for cell in row.cells if re.search(r"\w", cell)]
    if len(set(words)) < max(len(words), 3) or any(map(NUMBER.fullmatch, words)):
        return False
    is_set_apart = row.number > previous.number + 1 or sum(map(bool, previous.cells)) == 1
    is_prose = " ".join(words) == row.text
    return any(map(field_name, words)) or (is_set_apart and not is_prose)


def _unnamed(rows: Sequence[Row], path: Path) -> tuple[str, ...]:
    """DeepBench's: M, N, K, with the batch before K or the transposes after it."""
    places = [i for i, cell in enumerate(rows[0].cells) if cell]
    given = [cell for cell in rows[0].cells if cell]
    thirds = {row.cells[places[2]] for row in rows if len(row.cells) > places[-1]}
    if len(given) == 3:
        names = "m n k"
    elif len(given) == 4 and (thirds - {""} == {"1"} or "batched" in path.name.lower()):
        names = "m n batch k"
    elif len(given) == 5 and all(c[0].isalpha() and transpose_letter(c) for c in given[3:]):
        names = "m n k transa transb"
    else:
        raise InputError(
            f"{path}:{rows[0].number}: {len(given)} cells could mean several things. {_HEADER}"
        )
    named = dict(zip(places, names.split(), strict=True))
    return tuple(named.get(i, "") for i in range(places[-1] + 1))
