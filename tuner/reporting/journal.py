"""`trials.csv`: the record of a run. Every other results file is derived from it."""

import csv
import io
import os
from pathlib import Path

from tuner.errors import InputError
from tuner.reporting.files import csv_text, replace_file
from tuner.reporting.trial import TRIAL_COLUMNS, Trial


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path

    def resume(self) -> list[Trial]:
        """The trials so far. Afterwards the file is ready to be added to."""
        content = self._path.read_bytes() if self._path.exists() else b""
        # Each row is one line, so a row torn by a crash is whatever follows the last line break.
        whole = content[: content.rfind(b"\n") + 1]
        if not whole and (header := csv_text([TRIAL_COLUMNS])).encode().startswith(content):
            replace_file(self._path, header)
            return []
        reader = csv.DictReader(io.StringIO(whole.decode("utf-8-sig", errors="replace")))
        try:
            if tuple(reader.fieldnames or ()) != TRIAL_COLUMNS:
                raise ValueError("these are not the journal's columns")
            trials = [Trial.from_row(row) for row in reader if any(row.values())]
        except (ValueError, KeyError, TypeError, csv.Error) as error:
            raise InputError(
                f"{self._path}:{reader.line_num}: damaged ({error}). Restore the file as it was "
                "written, or start again with --fresh."
            ) from None
        os.truncate(self._path, len(whole))
        return trials

    def append(self, trial: Trial) -> None:
        row = trial.to_row()
        with self._path.open("a", encoding="utf-8", newline="") as file:
            file.write(csv_text([[row[column] for column in TRIAL_COLUMNS]]))
