"""Tables on standard output."""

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


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A column whose name starts with > is aligned right. No cell is cut, or read as markup."""
    console = Console(width=None if sys.stdout.isatty() else 1000, highlight=False)
    rows = list(rows)
    shown = [_Column(name, [row[i] for row in rows]) for i, name in enumerate(columns)]
    if _span(shown) > console.width:
        shown = [each for each in shown if any(each.cells)]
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
    console.print()


def number(value: float | None, decimals: int = 0) -> str:
    return "" if value is None else f"{value:,.{decimals}f}"


def short_name(solution: str, problem_type: str) -> str:
    """Without the problem type, which the row already gives."""
    return solution.removeprefix(f"{problem_type}_")
