"""Tables on standard output."""

import os
import re
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

_WHOLE_WORD = 18
_GAP = 2


class _Column:
    def __init__(self, name: str, cells: list[str]) -> None:
        self.header, self.is_number, self.cells = name.removeprefix(">"), name[:1] == ">", cells
        self.width = max(map(cell_len, (self.header, *cells)))
        words = [cell_len(word) for text in (self.header, *cells) for word in text.split()]
        longest = max(words, default=0)
        self._least = longest if self.is_number else min(longest, _WHOLE_WORD)

    @property
    def slack(self) -> int:
        return self.width - self._least


def _span(columns: Sequence[_Column]) -> int:
    return sum(each.width + _GAP for each in columns) - _GAP


def has_a_width() -> bool:
    return sys.stdout.isatty() or os.environ.get("COLUMNS", "").isdecimal()


def is_brief(full_names: bool) -> bool:
    """Whether rows are kept to one line each."""
    return has_a_width() and not full_names


def print_table(
    title: str, columns: Sequence[str], rows: Iterable[Sequence[str]], spare: Sequence[str] = ()
) -> None:
    """A column whose name starts with > is aligned right. No cell is cut, or read as markup.

    Before any row takes a second line, the `spare` columns are left out, in that order.
    """
    console = Console(width=None if has_a_width() else 1000, highlight=False)
    rows = list(rows)
    shown = [_Column(name, [row[i] for row in rows]) for i, name in enumerate(columns)]
    if _span(shown) > console.width:
        shown = [each for each in shown if any(each.cells)]
    left_out = []
    for column in (each for name in spare for each in list(shown) if each.header == name):
        if _span(shown) > console.width:
            shown.remove(column)
            left_out.append(column.header)
    while _span(shown) > console.width and (slack := max(shown, key=lambda c: c.slack)).slack:
        slack.width -= 1
    console.width = max(console.width, _span(shown))
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for each in shown:
        justify: JustifyMethod = "right" if each.is_number else "left"
        table.add_column(each.header, justify=justify, overflow="fold", width=each.width)
    for cells in zip(*(each.cells for each in shown), strict=True):
        table.add_row(*map(Text, cells))
    console.print(Text(title, style="bold"), soft_wrap=True)
    with console.capture() as captured:
        console.print(table)
    print(*(line.rstrip() for line in captured.get().splitlines()), sep="\n")
    if left_out:
        print(f"A wider terminal also shows: {', '.join(left_out)}.")
    console.print()


def number(value: float | None, decimals: int = 0) -> str:
    return "" if value is None else f"{value:,.{decimals}f}"


def short_name(solution: str, problem_type: str) -> str:
    """Without the problem type, which the row already gives."""
    return solution.removeprefix(f"{problem_type}_")


def table_name(solution: str, problem_type: str, is_full: bool = False) -> str:
    """On a terminal, a label that keeps its row to one line."""
    return (kernel_label if is_brief(is_full) else short_name)(solution, problem_type)


def kernel_label(solution: str, problem_type: str) -> str:
    """Its family, its macro tile and any splits of K, as in `tiled 64x64x16/4`."""
    name = short_name(solution, problem_type)
    if not (parts := re.match(r"([a-z]+)_MT(\d+x\d+x\d+)", name)):
        return name if len(name) <= _WHOLE_WORD else f"{name[: _WHOLE_WORD - 3]}..."
    splits = re.search(r"_GSU(?!1(?!\d))(\d+)", name)
    return f"{parts[1]} {parts[2]}" + (f"/{splits[1]}" if splits else "")
