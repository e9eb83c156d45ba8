"""A results folder: claiming it, and its `run.json`."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import filelock

from tuner.errors import InputError
from tuner.reporting.files import read_json
from tuner.reporting.record import RunRecord
from tuner.reporting.schema import refusing

# Of run.json and of the CSV files beside it.
FORMAT_VERSION = 4

RUN, TRIALS, WINNERS, LIBRARY = "run.json", "trials.csv", "winners.csv", "library.yaml"
TRADEOFFS, SENSOR_SAMPLES, FAILED_BUILDS = "tradeoffs.csv", "sensor_samples.csv", "failed_builds"
COMPARISON, COMPARISON_SUMMARY = "compare.csv", "compare.json"
OFFLOAD, OFFLOAD_SUMMARY, OFFLOAD_CK = "offload.csv", "offload.json", "offload_ck.json"
ADVICE, REPORT = "advice.json", "report.html"
PREVIOUS = "previous"  # it has a numbered folder of results from before each retuning

_OURS = (
    TRIALS,
    WINNERS,
    LIBRARY,
    TRADEOFFS,
    SENSOR_SAMPLES,
    COMPARISON,
    COMPARISON_SUMMARY,
    *(OFFLOAD, OFFLOAD_SUMMARY, OFFLOAD_CK, ADVICE, REPORT),
    *("compare.partial.csv", "compare.partial.json"),
    *("offload.partial.csv", "offload.partial.json", "offload_ck.partial.json"),
    "Cij*_A*_B*_[0-9][0-9].csv",
    "Cij*_A*_B*_[1-9][0-9][0-9].csv",
    f"{FAILED_BUILDS}/*.cl",
    f"{FAILED_BUILDS}/*.log",
    RUN,
)


def failed_build(digest: str, suffix: str) -> str:
    """The path inside a folder of a failed build's source (cl) or log."""
    return f"{FAILED_BUILDS}/{digest}.{suffix}"


def _unwritable(folder: Path, cause: object) -> InputError:
    return InputError(
        f"{folder}: cannot write results here: {cause}. Choose another folder with -o."
    )


def require_usable(folder: Path, fresh: bool) -> None:
    """An early look, which leaves any results as they are. A run may wait long for its workers."""
    nearest = next(p for p in (folder, *folder.absolute().parents) if os.path.lexists(p))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise _unwritable(folder, f"{nearest} is not a writable folder")
    if nearest == folder:
        with _locked(folder):
            if not fresh:
                _earlier_run(folder)


@contextmanager
def claim(folder: Path, fresh: bool) -> Iterator[RunRecord | None]:
    """Hold a folder against other runs. Yields the record of the run that is already there."""
    with _locked(folder):
        if fresh:
            if (folder / FAILED_BUILDS).is_symlink():
                (folder / FAILED_BUILDS).unlink()
            for path in _results_in(folder):
                path.unlink()
        yield _earlier_run(folder)


def set_aside(folder: Path) -> Path:
    """Move a claimed folder's results into a new folder inside it."""
    if (parent := folder / PREVIOUS).is_symlink() or parent.is_file():
        raise InputError(f"{parent}: is not a plain folder, and earlier results go there. Move it.")
    latest = latest_set_aside(folder)
    place = parent / str(int(latest.name) + 1 if latest else 1)
    place.mkdir(parents=True)
    for path in _results_in(folder):
        (moved := place / path.relative_to(folder)).parent.mkdir(exist_ok=True)
        path.rename(moved)
    return place


def latest_set_aside(folder: Path) -> Path | None:
    if (parent := folder / PREVIOUS).is_symlink():
        return None
    numbered = (path for path in parent.glob("*") if path.name.isdecimal())
    return max(numbered, key=lambda path: int(path.name), default=None)


def _locked(folder: Path) -> AbstractContextManager[object]:
    lock = folder / ".lock"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Locking may empty the file. Ours is empty already, so any other may be another's link.
        if lock.is_symlink() or (lock.is_file() and lock.stat().st_size):
            lock.unlink()
        return filelock.FileLock(lock, timeout=0).acquire()
    except filelock.Timeout:
        raise InputError(
            f"{folder}: another run is using this folder. Wait for it, or choose another with -o."
        ) from None
    except OSError as error:
        raise _unwritable(folder, error.strerror) from None


def _results_in(folder: Path) -> list[Path]:
    return [path for pattern in _OURS for path in folder.glob(pattern)]


def _earlier_run(folder: Path) -> RunRecord | None:
    if (link := folder / FAILED_BUILDS).is_symlink():
        raise InputError(f"{link}: is a link, and a run writes only inside its folder. Remove it.")
    if (folder / RUN).exists():
        return read_run(folder)
    if present := _results_in(folder):
        raise InputError(
            f"{folder}: holds {present[0].name} but no {RUN}. Choose another folder with -o, "
            "or replace the results with --fresh."
        )
    return None


def read_run(folder: Path) -> RunRecord:
    if folder.is_file():
        raise InputError(f"{folder}: is a file. Name a folder that `tune CONFIG` wrote.")
    if not os.access(path := folder / RUN, os.R_OK):
        cause = "Permission denied" if os.access(path, os.F_OK) else "No such file or directory"
        merged = " A merged one keeps only the winners." * os.access(folder / LIBRARY, os.F_OK)
        raise InputError(f"{path}: {cause}. Name a folder that `tune CONFIG` wrote.{merged}")
    with refusing(f"{path}: damaged", "Restore it, or tune again with --fresh."):
        return RunRecord.model_validate(read_json(path, FORMAT_VERSION))
