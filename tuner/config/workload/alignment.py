"""Which cell of a row stands under which heading. A row that leaves it in doubt is not read."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from tuner.config.section import show
from tuner.config.workload.calls import SIZES, field_name
from tuner.errors import InputError

NUMBER = re.compile(r"[-+]?\d[\d.,'_\s]*([eE][-+]?[0-9]+)?")
WORD = re.compile(r'"[^"]*"|\S+')

_PHRASE = re.compile(r"\S+( \S+)*")
_MISALIGNED = "its cells do not line up with the header"
_SHIFTED = (
    "nothing stands under the last heading. Either the rows start with their numbers, or the "
    "header is too far to the right. Remove the numbers or the blank column, or line the header up."
)
_NUMBERED = (
    "the cells under {} count the rows, so they may be row numbers that have no heading. "
    "Remove them if so, or else put the rows in another order."
)

Span = tuple[int, int]


class Row(NamedTuple):
    number: int
    text: str
    cells: tuple[str, ...]

    @property
    def numbers(self) -> int:
        """How many of its cells are one."""
        return sum(bool(NUMBER.fullmatch(cell)) for cell in self.cells)

    @property
    def words(self) -> list[str]:
        """Its cells, but for blanks and rules."""
        return [cell for cell in self.cells if re.search(r"\w", cell)]


@dataclass(frozen=True)
class ByOrder:
    """The first cell is under the first heading, or else is a row's number and has none."""

    headings: tuple[str, ...]
    is_numbered: bool = False
    may_be_short: bool = True
    margin: int | None = None  # a row that is blank up to here is in doubt

    def __call__(self, row: Row) -> tuple[str, ...]:
        cells, width = row.cells[self.is_numbered :], len(self.headings)
        if any(cells[width:]):
            raise ValueError("it has more cells than there are columns")
        if self.margin is not None and (len(cells) > width or not row.text[: self.margin].strip()):
            raise ValueError("it may be out of line, as other rows have more cells than the header")
        if len(cells) < width and not (self.may_be_short and self._are_headed(cells)):
            raise ValueError(_MISALIGNED)
        return cells[:width] + ("",) * (width - len(cells))

    def among(self, rows: Sequence[Row], shows_blanks: bool) -> "ByOrder":
        """Beside rows that have too many cells, one that has a blank may fit only by chance."""
        width = self.is_numbered + len(self.headings)
        wide = [row for row in rows if any(row.cells[width:])]
        if not shows_blanks and 4 * sum(row.numbers > len(SIZES) for row in wide) >= len(rows):
            return replace(self, margin=0 if wide else None)
        return replace(self, margin=min((_spans(row.text)[0][1] for row in wide), default=None))

    def _are_headed(self, cells: Sequence[str]) -> bool:
        """Not where tabs were doubled to line columns up."""
        return all(h or not cell for h, cell in zip(self.headings[1:], cells[1:], strict=False))


@dataclass(frozen=True)
class ByPosition:
    """In a printed table, a cell is under the heading that it is printed under."""

    headings: tuple[str, ...]
    spans: tuple[Span, ...]
    is_in_order: bool = False  # so a full row may be pushed aside by a long cell

    def __call__(self, row: Row) -> tuple[str, ...]:
        if not (self.is_in_order and len(row.cells) == len(self.headings)):
            return self.placed(row)
        if (cells := _attempt(self, row)) and all(map(NUMBER.fullmatch, _sizes(self, cells))):
            return cells
        return row.cells

    def placed(self, row: Row) -> tuple[str, ...]:
        words, phrases = _spans(row.text), _spans(row.text, _PHRASE)
        is_stray = any(not _overlapping(self.spans, p) for p in phrases if p[1] > self.spans[0][0])
        if is_stray or any(len(_overlapping(phrases, span)) > 1 for span in self.spans):
            raise ValueError(_MISALIGNED)
        under = [_overlapping(words, span) for span in self.spans]
        for heading, own in zip(self.headings, under, strict=True):
            if not (name := field_name(heading)):
                continue
            is_shared = any(len(_overlapping(self.spans, word)) > 1 for word in own)
            if is_shared or len(own) > 1 or (name in SIZES and not own):
                raise ValueError(_MISALIGNED)
        return tuple(row.text[own[0][0] : own[-1][1]].strip('"') if own else "" for own in under)


Alignment = ByOrder | ByPosition


def align(header: Row, separator: str, sample: Sequence[Row]) -> Alignment:
    """Decided on a table's first rows."""
    rows = [row for row in sample if row.numbers >= len(SIZES)]
    if separator != " ":
        return _by_separators(header.cells, rows).among(rows, shows_blanks=True)
    order = _by_order(header, rows)
    position = _by_position(header.text, rows)
    placed = {row: cells for row in rows if (cells := _attempt(position, row))}
    if (
        "  " not in header.text
        or len(placed) * 2 <= len(rows)
        or (order.is_numbered and all(_sizes(position, placed[r])[0] == r.cells[0] for r in placed))
    ):
        return order.among(rows, shows_blanks=False)
    if not any(cells[-1] for cells in placed.values()):
        for row, cells in placed.items():
            with suppress(ValueError):
                in_order = _sizes(order, order(row))
                if in_order != _sizes(position, cells) and all(map(NUMBER.fullmatch, in_order)):
                    raise InputError(_SHIFTED)
    return replace(position, is_in_order=any(row.cells == placed[row] for row in placed))


def _count_from(start: int, rows: Sequence[Row]) -> bool:
    """Whether their first cells do. Sizes often start with 1 and 2, so those show nothing."""
    numbers = (str(i) for i in range(start, start + len(rows)))
    return len(rows) > 2 * start and [row.cells[0] for row in rows] == list(numbers)


def _by_separators(headings: tuple[str, ...], rows: Sequence[Row]) -> ByOrder:
    beyond = [row.cells[len(headings) :] for row in rows]
    numbered = ByOrder(headings, is_numbered=True)
    if any(map(any, beyond)):
        return replace(numbered, is_numbered=all(beyond) and _count_from(0, rows))
    # A blank last column makes room for rows' numbers, which then seem to be under a heading.
    if field_name(headings[0]) and (_count_from(0, rows) or (all(beyond) and _count_from(1, rows))):
        with suppress(ValueError):
            if all(size.isdecimal() for row in rows for size in _sizes(numbered, numbered(row))):
                raise InputError(_NUMBERED.format(show(headings[0])))
    return ByOrder(headings)


def _by_order(header: Row, rows: Sequence[Row]) -> ByOrder:
    """Counting words shows little where a heading may have several and a row may have a number."""
    is_in_doubt = "  " in f" {header.text}" or _count_from(1, rows)
    headings: list[str] = []
    end = 0
    for word, span in zip(header.cells, _spans(header.text), strict=True):
        last = headings[-1] if headings and span[0] == end + 1 else ""
        are_unknown = re.search(r"\w", last) and not (field_name(last) or field_name(word))
        goes_on = word[:1] in ("(", "[") or _is_one_name(last, word)
        if last and (goes_on or (are_unknown and is_in_doubt and word[:1].isalnum())):
            headings[-1] += f" {word}"
        else:
            headings.append(word)
        end = span[1]
    width = max((len(row.cells) for row in rows), default=0)
    if headings[0] in ("#", "//", "%") and width < len(headings):
        del headings[0]
    # A heading that is not known may be several words, which hides what stands to its right.
    names = [field_name(heading) for heading in headings]
    known = names.index(None) if None in names else len(names)
    may_be_short = set(names[:3]) == set(SIZES) and not any(names[known:])
    margin = _spans(header.text)[0][0]
    has_room = width > len(header.cells) or all(_spans(row.text)[0][1] <= margin for row in rows)
    is_numbered = _count_from(0, rows) and (has_room or 0 < known < len(headings))
    return ByOrder(tuple(headings), is_numbered, may_be_short)


def _is_one_name(first: str, second: str) -> bool:
    return first.isalpha() and second.isalpha() and bool(field_name(first + second))


def _by_position(header: str, rows: Sequence[Row]) -> ByPosition:
    """One space parts two headings only if it runs down the table with cells on both sides."""
    inked = bytearray(len(header))  # 1 where some row has a word
    for start, end in {span for row in rows for span in _spans(row.text[: len(header)])}:
        inked[start:end] = b"\1" * (end - start)
    parted = list(header)  # with a tab between headings
    for start, end in _spans(header, _PHRASE):
        for gap in (i for i in range(start, end) if header[i] == " "):
            if not inked[gap] and min(inked.find(1, start, gap), inked.find(1, gap, end)) >= 0:
                parted[gap], start = "\t", gap + 1
    # A blank column has no cells, which may leave it in one heading with a size.
    lost = set(SIZES) - {field_name(each[0]) for each in _PHRASE.finditer("".join(parted))}
    for start, end in (span for span in _spans(header) if field_name(header[slice(*span)]) in lost):
        for gap in (i for i in (start - 1, end) if header[i : i + 1] == " "):
            parted[gap] = "\t"
    spans = _spans("".join(parted), _PHRASE)
    return ByPosition(tuple(header[a:b].strip('"') for a, b in spans), tuple(spans))


def _attempt(position: ByPosition, row: Row) -> tuple[str, ...] | None:
    with suppress(ValueError):
        if len(_sizes(position, cells := position.placed(row))) == len(SIZES):
            return cells
    return None


def _sizes(alignment: Alignment, cells: Sequence[str]) -> list[str]:
    return [c for h, c in zip(alignment.headings, cells, strict=True) if field_name(h) in SIZES]


def _spans(text: str, of: re.Pattern[str] = WORD) -> list[Span]:
    return [each.span() for each in of.finditer(text)]


def _overlapping(spans: Sequence[Span], other: Span) -> Sequence[Span]:
    first = bisect_right(spans, other[0], key=lambda span: span[1])
    return spans[first : bisect_left(spans, other[1], key=lambda span: span[0])]
