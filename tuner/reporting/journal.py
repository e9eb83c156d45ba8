"""`trials.csv`: the record of a run. Every other results file is derived from it."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from tuner.errors import InputError
from tuner.gemm.problem import Problem
from tuner.reporting.failures import corrected
from tuner.reporting.files import csv_text, replace_file
from tuner.reporting.trial import EARLIER_COLUMNS, TRIAL_COLUMNS, Trial
from tuner.wording import brief

_LAYOUTS = TRIAL_COLUMNS, *EARLIER_COLUMNS


class Journal:
    def __init__(self, path: Path, objective: str = "") -> None:
        """`objective` is that of any final rounds that do not name theirs."""
        self._path, self._objective = path, objective

    def read(self) -> list[Trial]:
        """The trials so far, as later failures leave them, and without a last row that was torn."""
        content = self._path.read_bytes() if self._path.exists() else b""
        # Each row is one line, so a row torn by a crash is whatever follows the last line break.
        whole = content[: content.rfind(b"\n") + 1]
        if not whole and any(csv_text([c]).encode().startswith(content) for c in _LAYOUTS):
            return []
        reader = csv.DictReader(io.StringIO(whole.decode("utf-8-sig", errors="replace")))
        try:
            if (columns := tuple(reader.fieldnames or ())) not in _LAYOUTS:
                raise ValueError("these are not the journal's columns")
            trials = [Trial.from_row(row) for row in reader if any(row.values())]
        except (ValueError, KeyError, TypeError, csv.Error) as error:
            raise InputError(
                f"{self._path}:{reader.line_num}: damaged ({brief(error)}). Restore the file as "
                "it was written, or start again with --fresh."
            ) from None
        if "objective" not in columns:
            trials = [
                t if t.stage == "search" else replace(t, objective=self._objective) for t in trials
            ]
        return corrected(trials if "round" in columns else list(_with_rounds(trials)))

    def rewrite(self) -> None:
        """As it reads, with today's columns. A link to the old file keeps the old rows."""
        replace_file(self._path, csv_text([TRIAL_COLUMNS, *map(_cells, self.read())]))

    def append(self, trial: Trial) -> None:
        with self._path.open("a", encoding="utf-8", newline="") as file:
            file.write(csv_text([_cells(trial)]))


def _with_rounds(trials: Iterable[Trial]) -> Iterator[Trial]:
    """Before version 4, a round's rows were told only by being together, up to a confirmation."""
    rounds, is_open = Counter[Problem](), None
    for trial in trials:
        if trial.stage == "final" and is_open != (trial.problem, trial.repeat):
            rounds[trial.problem] += 1
            is_open = trial.problem, trial.repeat
        elif trial.passed and trial.stage != "final":
            is_open = None
        number = rounds[trial.problem] or None  # version 1 had no final rounds
        yield trial if trial.stage == "search" else replace(trial, round=number)


def _cells(trial: Trial) -> list[object]:
    row = trial.to_row()
    return [row[column] for column in TRIAL_COLUMNS]
