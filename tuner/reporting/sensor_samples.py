"""`sensor_samples.csv`: every reading of every sustained run."""

from pathlib import Path

from tuner.reporting.files import csv_text, replace_files
from tuner.reporting.trial import Trial, reading_cells

_HEADER = b"trial,run,phase,time_s,clock_mhz,power_w,temperature_c,throttle\n"


class SensorSamples:
    """A trial's readings follow its row in the journal. There is no file until there are some."""

    def __init__(self, path: Path, trials: int) -> None:
        """It keeps the whole rows of the journal's `trials`. A link gives way to a new file."""
        self._path = path
        if not path.is_file():
            path.unlink(missing_ok=True)
            return
        kept = (
            line
            for line in path.read_bytes().splitlines(keepends=True)
            if (number := line[:20].partition(b",")[0]).isdigit()
            and int(number) < trials
            and line.endswith(b"\n")
        )
        replace_files({path: _HEADER + b"".join(kept)})

    def append(self, number: int, trial: Trial) -> None:
        rows = [
            (number, each.run, each.phase, round(each.time_s, 4), *cells.values())
            for each in trial.series
            for cells in [reading_cells(each.reading)]
        ]
        if rows:
            with self._path.open("ab") as file:
                file.write(_HEADER * (not file.tell()) + csv_text(rows).encode())
