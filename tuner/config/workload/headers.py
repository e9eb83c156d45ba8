"""Finding a table's header, or making one up for a bare list of sizes."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tuner.config.workload.alignment import NUMBER, WORD, Row
from tuner.config.workload.calls import SIZES, field_name
from tuner.config.workload.lines import read_lines, without_emphasis
from tuner.config.workload.orientation import transpose_letter
from tuner.errors import InputError

MAX_TITLE_LINES = 1000
SAMPLE = 100  # rows, on which a table's columns are told apart

# Commas come after the separators that may stand between numbers with commas in them.
_SEPARATORS = ";\t|, x"
_MAY_NAME_K = re.compile(r"(?:(?<![a-wyz0-9])|(?<=size))k(?![a-wyz0-9])", re.I)
_HEADER = "Put a header above it that names the columns, such as M,N,K,Count."
_WIDE = "Give it a column for each of M, N and K, and a row for each problem."


class Header(NamedTuple):
    row: Row
    separator: str
    is_written: bool = True  # and not made up, for a bare list
    is_wrapped: bool = False  # so more of its columns are printed further down


def header_in(number: int, line: str) -> Header | None:
    for separator in _SEPARATORS if _MAY_NAME_K.search(line) else "":
        row = _lone_row(number, line.rstrip().removesuffix("\\"), separator)
        if {field_name(cell) for cell in row.cells}.issuperset(SIZES):
            return Header(row, separator, is_wrapped=line.rstrip().endswith("\\"))
    return None


def first_header(path: Path) -> Header:
    above: list[tuple[int, str]] = []
    for number, line in enumerate(read_lines(path), 1):
        if "\0" in line:
            raise InputError(f"{path}: not UTF-8 text. Save a table as CSV UTF-8.")
        if header := header_in(number, line):
            wrapped = (x for x in above if re.fullmatch(r" .*\s\\\s*", x[1]))
            refuse_wrapped_fields(path, [_lone_row(*x, " ") for x in wrapped])
            return header
        if re.search(r"\w", line):
            above.append((number, line))
        if len(above) > MAX_TITLE_LINES:
            break
    # Only now, because a title may have numbers in it.
    for i, each in enumerate(above[: SAMPLE + 1]):
        for separator in _SEPARATORS:
            given = [cell for cell in _lone_row(*each, separator).cells if cell]
            if len(given) >= 3 and all(map(NUMBER.fullmatch, given[:3])):
                return _bare(path, [_lone_row(*x, separator) for x in above], separator, i)
    raise InputError(
        f"{path}: holds no rocblas-bench or hipblaslt-bench command with sizes, no "
        "profile, no TunableOp entry, and no table with the columns M, N and K."
    )


def _bare(path: Path, rows: Sequence[Row], separator: str, whole: int) -> Header:
    """`whole` is the first of the rows that has all three sizes."""
    names, first = _unnamed(rows[whole:], path), whole
    while first and rows[first - 1].numbers >= 2:
        first -= 1  # a damaged row, and no title
    title = rows[first - 1]
    if first and _may_be_a_header(title, rows[first], separator):
        raise InputError(
            f"{path}:{title.number}: this looks like a header, but does not name M, N "
            "and K. Rename those columns, or remove the line."
        )
    if {"m", "k"} <= {field_name(cell) for row in rows for cell in row.cells}:
        raise InputError(f"{path}: it names the sizes, but not in one line. {_WIDE}")
    return Header(Row(rows[first].number, "", names), separator, is_written=False)


def refuse_wrapped_fields(path: Path, sample: Sequence[Row]) -> None:
    for row in (each for each in sample if not each.numbers):
        if heading := next(filter(field_name, row.cells), None):
            raise InputError(
                f"{path}:{row.number}: the table is wrapped, which parts {heading} from "
                "the sizes. Save it as CSV, or print it with to_string()."
            )


def split_row(number: int, line: str, separator: str, more: Iterator[str]) -> Row:
    """A quoted cell may go on in `more` lines."""
    if separator == " ":
        text = re.sub(r"(?<=\d) +#.*", "", line.rstrip().expandtabs())
        return Row(number, text, tuple(word.strip('"') for word in WORD.findall(text)))
    tidy = (re.sub(r'" +(?=[,;|\t\n])', '"', each) for each in itertools.chain([line], more))
    cells = next(csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True), [])
    return Row(number, line, tuple(without_emphasis(cell).strip() for cell in cells))


def _lone_row(number: int, line: str, separator: str) -> Row:
    try:
        return split_row(number, line, separator, iter(()))
    except csv.Error:
        return Row(number, line, ())


def _may_be_a_header(line: Row, below: Row, separator: str) -> bool:
    """And not a title. Plain words may be either, where there is one for each cell below."""
    words = line.words
    if len(words) < 3:
        return len(words) == 2 and any(field_name(word) in SIZES for word in words)
    if separator not in " x" or re.search(r"\S  +\S", line.text) or any(map(field_name, words)):
        return True
    is_a_sentence = re.fullmatch(r".*[:.]|\W*[A-Z][a-z]+( [^\W_]+)* [a-z]+", line.text)
    return len(words) == len(below.cells) and not is_a_sentence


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
