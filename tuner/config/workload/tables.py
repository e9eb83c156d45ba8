"""Tables of shapes: CSV with named columns, or DeepBench's bare lists."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tuner.config.section import show
from tuner.config.workload.calls import TRANSPOSES, Fields, field_name
from tuner.config.workload.lines import read_lines
from tuner.errors import InputError

MAX_TITLE_LINES = 100

# Commas come after the separators that may stand between numbers with commas in them.
_SEPARATORS = ";\t|, x"
_NUMBER = re.compile(r"[-+]?\d[\d.,'_\s]*([eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,'\u2019\s])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,]0+)?")
_HEADER = "Put a header above it that names the columns, such as M,N,K,Count."


@dataclass(frozen=True)
class Table:
    path: Path
    separator: str
    start: int  # the number of the line that has the header, or else the first row
    columns: tuple[str | None, ...]
    header: tuple[str, ...] = ()

    @classmethod
    def open(cls, path: Path) -> "Table":
        above: list[tuple[int, str]] = []
        for number, line in enumerate(read_lines(path), 1):
            if "\0" in line:
                raise InputError(f"{path}: not UTF-8 text. Save a table as CSV UTF-8.")
            if not re.search(r"\w", line):
                continue
            for separator in _SEPARATORS:
                cells = _cells(line, separator)
                if _is_header(cells):
                    return cls(path, separator, number, _named(cells, path, number), (*cells,))
            above.append((number, line))
            if len(above) > MAX_TITLE_LINES:
                break
        # Only now, because a title may have numbers in it.
        for i, (_, line) in enumerate(above):
            for separator in _SEPARATORS:
                given = [cell for cell in _cells(line, separator) if cell]
                if len(given) >= 3 and all(map(_NUMBER.fullmatch, given[:3])):
                    return cls._bare(path, separator, above, i)
        raise InputError(
            f"{path}: holds no rocblas-bench or hipblaslt-bench command, no profile, and no table "
            "with the columns M, N and K."
        )

    @classmethod
    def _bare(
        cls, path: Path, separator: str, lines: Sequence[tuple[int, str]], whole: int
    ) -> "Table":
        """`whole` is the first of the lines that has all three sizes."""
        rows = [_cells(text, separator) for _, text in lines]
        columns = _unnamed(rows[whole:], path, lines[whole][0])
        first = whole
        while first and sum(bool(_NUMBER.fullmatch(cell)) for cell in rows[first - 1]) >= 2:
            first -= 1  # a damaged row, and no title
        if first and separator not in " x" and sum(map(bool, rows[first - 1])) >= 3:
            raise InputError(
                f"{path}:{lines[first - 1][0]}: this looks like a header, but does not name M, N "
                "and K. Rename those columns, or remove the line."
            )
        return cls(path, separator, lines[first][0], columns)

    @property
    def unread(self) -> list[str]:
        return [h for h, name in zip(self.header, self.columns, strict=False) if h and not name]

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """With their line numbers, and without blank rows, comments and headers."""
        lines = itertools.islice(read_lines(self.path), self.start - 1, None)
        tidy = (_tidy(line, self.separator) for line in lines)
        reader = csv.reader(tidy, delimiter=self.separator, skipinitialspace=True, strict=True)
        number = self.start
        try:
            for row in reader:
                cells = [cell.strip() for cell in row]
                if not _is_header(cells):
                    if re.search(r"\w", "".join(cells)):
                        yield number, cells
                elif _names(cells) != _names(self.header):
                    raise InputError(
                        f"{self.path}:{number}: a second table starts here, with other columns. "
                        "Give it a file of its own."
                    )
                number = self.start + reader.line_num
        except csv.Error as error:
            raise InputError(f"{self.path}:{number}: {error}. Check the quotes.") from None

    def fields(self, cells: Sequence[str]) -> Fields:
        if any(cells[len(self.columns) :]):
            raise ValueError("it has more cells than there are columns")
        pairs = zip(self.columns, cells, strict=False)
        return {name: self._plain(name, cell) for name, cell in pairs if name and cell}

    def _plain(self, name: str, cell: str) -> str:
        """A number as Python writes it. Where cells part at commas, the decimal mark is a point."""
        grouped = None if name.startswith(("alpha", "beta")) else _GROUPED.fullmatch(cell)
        if not grouped or (grouped[1] == "." and self.separator == ","):
            return cell if self.separator == "," else cell.replace(",", ".")
        if self.separator != "," and re.fullmatch(r"[0-9]+[.,]000", cell):
            raise InputError(
                f"{name.upper()} is {show(cell)}, which may mean {cell[:-4]} or {cell[:-4]}000. "
                "Write it with digits alone."
            )
        return re.sub(r"[.,]0+$", "", cell.replace(grouped[1], ""))


def _tidy(line: str, separator: str) -> str:
    """With no comment, unless it is the header, and with no space after a quoted cell."""
    if line.lstrip().startswith("#") and not _is_header(_cells(line, separator)):
        return "\n"
    if separator == " ":
        return " ".join(line.split()) + "\n"
    return re.sub(r'" +(?=[,;|\t\n])', '"', line)


def _cells(line: str, separator: str) -> list[str]:
    text = " ".join(line.split()) if separator == " " else line.rstrip("\n")
    try:
        (row,) = csv.reader([text], delimiter=separator, skipinitialspace=True)
    except csv.Error:  # a cell too long for any table
        return []
    return [cell.strip() for cell in row]


def _names(cells: Sequence[str]) -> list[tuple[int, str]]:
    return [(i, name) for i, cell in enumerate(cells) if (name := field_name(cell))]


def _is_header(cells: Sequence[str]) -> bool:
    return {"m", "n", "k"} <= {field_name(cell) for cell in cells if not cell.isdigit()}


def _named(cells: Sequence[str], path: Path, number: int) -> tuple[str | None, ...]:
    columns = tuple(map(field_name, cells))
    for i, name in _names(cells):
        if (first := columns.index(name)) < i:
            raise InputError(
                f"{path}:{number}: the columns {show(cells[first])} and {show(cells[i])} mean the "
                "same. Rename or remove one."
            )
    return columns


def _unnamed(rows: Sequence[Sequence[str]], path: Path, number: int) -> tuple[str | None, ...]:
    """DeepBench's: M, N, K, with the batch before K or the transposes after it."""
    places = [i for i, cell in enumerate(rows[0]) if cell]
    given = [cell for cell in rows[0] if cell]
    thirds = {row[places[2]] for row in rows if len(row) > places[-1]}
    if len(given) == 3:
        names = "m n k"
    elif len(given) == 4 and (thirds - {""} == {"1"} or "batched" in path.name.lower()):
        names = "m n batch k"
    elif len(given) == 5 and all(c.isalpha() and c.lower() in TRANSPOSES for c in given[3:]):
        names = "m n k transa transb"
    else:
        raise InputError(
            f"{path}:{number}: {len(given)} cells could mean several things. {_HEADER}"
        )
    named = dict(zip(places, names.split(), strict=True))
    return tuple(map(named.get, range(places[-1] + 1)))
