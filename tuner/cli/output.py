"""Tables on standard output."""

import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_WHOLE_WORD = 18


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A column whose name starts with > is aligned right. Cells are never read as markup."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    rows = list(rows)
    for i, column in enumerate(columns):
        header = column.removeprefix(">")
        cells = [header, *(row[i] for row in rows)]
        if column.startswith(">"):  # a number must never be cut
            table.add_column(header, justify="right", no_wrap=True, width=max(map(len, cells)))
        else:
            words = [len(word) for cell in cells for word in cell.split()]
            table.add_column(header, overflow="fold", min_width=min(max(words), _WHOLE_WORD))
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console(width=None if sys.stdout.isatty() else 1000, highlight=False)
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
