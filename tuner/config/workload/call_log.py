"""The log that our own run-times write where GEMM_TUNER_LOG is set."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tuner.config.section import show
from tuner.config.workload.calls import Fields, field_name
from tuner.config.workload.columns import type_fields
from tuner.config.workload.lines import read_lines
from tuner.errors import InputError
from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.gemm.problem_type import ProblemType

FORMAT_VERSION = 1

# Offsets change from call to call, and no winner is tuned for one.
FIGURES = tuple(name for name in PROBLEM_FIELDS[:-2] if not name.startswith("offset"))
COLUMNS = (
    *("format_version", "problem_type", *FIGURES, "alpha", "beta"),
    *("selection", "solution", "count"),
)
HEADING = ",".join(COLUMNS) + "\n"

_MARK = "format_version,problem_type,"  # with which every version starts


def is_call_log(path: Path) -> bool:
    with closing(read_lines(path)) as lines:
        return next(lines, "").startswith(_MARK)


def rows(path: Path) -> Iterator[tuple[int, Fields | str]]:
    """With their line numbers. A row that is not whole gives the reason to skip it."""
    columns: list[str] = []
    for number, line in enumerate(read_lines(path), 1):
        cells = line.strip().split(",")
        if line.startswith(_MARK):  # logs may have been joined by cat
            columns = cells
        elif re.fullmatch(r"\d+", cells[0]) and cells[0] != str(FORMAT_VERSION):
            raise InputError(
                f"{path}:{number}: format version {show(cells[0])} is unknown; this release reads "
                f"up to {FORMAT_VERSION}. Upgrade gemm-tuner."
            )
        elif len(cells) == len(columns) and cells[-1]:
            yield number, dict(zip(columns, cells, strict=True))
        elif line.strip():
            yield number, "it is not a whole row"


def row_fields(row: Fields | str) -> Fields:
    if isinstance(row, str):
        raise ValueError(row)
    named = {name: text for column, text in row.items() if (name := field_name(column))}
    return {**named, **type_fields(ProblemType.from_name(row["problem_type"]))}


def had_a_winner(row: Fields | str) -> bool:
    return not isinstance(row, str) and row.get("selection") == "exact"
