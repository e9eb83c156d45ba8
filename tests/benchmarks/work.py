"""The work folder: all that the pieces have measured, and with which code and hardware.

Each piece has a folder in it. Nothing there depends on where it lies, so it can be carried.
"""

import hashlib
import inspect
import json
import os
import shutil
import uuid
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from tests.benchmarks.pieces import Piece, Rows
from tuner.errors import InputError
from tuner.reporting.files import replace_file
from tuner.resources import fingerprint

_RECORD = "piece.json"


class State(StrEnum):
    TO_DO = "to do"
    BEGUN = "begun"
    DONE = "done"
    STALE = "stale"


@dataclass(frozen=True)
class Hardware:
    """Results are combined only where this is the same."""

    name: str
    compute_units: int
    vector_bytes: int
    driver: str

    @classmethod
    def of(cls, device) -> "Hardware":
        return cls(device.name, device.compute_units, device.vector_bytes, device.driver)

    def __str__(self) -> str:
        return f"{self.name} ({self.compute_units} compute units, driver {self.driver})"


@dataclass(frozen=True)
class Record:
    identity: str  # new each time that the piece starts from nothing
    code: str
    recipe: str
    kind: str | None
    hardware: Hardware | None
    host_cores: int
    rows: Rows | None = None  # until it is done


class Work:
    def __init__(self, folder: Path):
        self.folder = folder.absolute()

    def folder_of(self, piece: Piece) -> Path:
        return self.folder / piece.name

    def record(self, piece: Piece) -> Record | None:
        path = self.folder_of(piece) / _RECORD
        return _read(path) if path.exists() else None

    def state(self, piece: Piece) -> State:
        if not (record := self.record(piece)):
            return State.TO_DO
        is_current = (record.code, record.recipe) == (_code(piece), self._recipe(piece))
        if not is_current or any(self.state(each) != State.DONE for each in piece.after):
            return State.STALE
        return State.BEGUN if record.rows is None else State.DONE

    def left(self, pieces) -> list[Piece]:
        return [piece for piece in pieces if self.state(piece) != State.DONE]

    def require_same(self, kind: str, hardware: Hardware) -> None:
        """It looks at every piece in the folder, whichever command made it."""
        records = {path.parent.name: _read(path) for path in self.folder.glob(f"*/{_RECORD}")}
        others = {n: r for n, r in records.items() if r.kind == kind and r.hardware != hardware}
        if others:
            raise InputError(
                f"{self.folder} has results from {next(iter(others.values())).hardware}, which "
                f"cannot be mixed with those of {hardware}. Choose another --work, or delete "
                f"these folders in it: {' '.join(sorted(others))}."
            )

    def begin(self, piece: Piece, hardware: Hardware | None) -> None:
        if piece.resumes and self.state(piece) == State.BEGUN:
            return
        self.discard(piece)
        self.folder_of(piece).mkdir(parents=True)
        cores = len(os.sched_getaffinity(0))
        stamps = _code(piece), self._recipe(piece)
        self._write(piece, Record(uuid.uuid4().hex, *stamps, piece.kind, hardware, cores))

    def measure(self, piece: Piece) -> Rows:
        """Runs a piece that has begun, in this process."""
        rows = piece.function(*map(self.folder_of, (piece, *piece.after)), *piece.arguments)
        self._write(piece, replace(self.record(piece), rows=rows))
        return rows

    def accept(self, piece: Piece) -> None:
        """As if today's code had made it. If it was asked for something else, it stays stale."""
        self._write(piece, replace(self.record(piece), code=_code(piece)))

    def discard(self, piece: Piece) -> None:
        if self.folder_of(piece).exists():
            shutil.rmtree(self.folder_of(piece))

    def _recipe(self, piece: Piece) -> str:
        sources = [record and record.identity for record in map(self.record, piece.after)]
        return _digest(json.dumps([piece.function.__name__, piece.arguments, sources]).encode())

    def _write(self, piece: Piece, record: Record) -> None:
        # NumPy's numbers are not all Python's.
        text = json.dumps(asdict(record), indent=1, default=lambda number: number.item())
        replace_file(self.folder_of(piece) / _RECORD, text + "\n")


def _read(path: Path) -> Record:
    try:
        record = Record(**json.loads(path.read_text()))
        return replace(record, hardware=record.hardware and Hardware(**record.hardware))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}: damaged ({error}). Delete its folder.") from None


def _code(piece: Piece) -> str:
    """Of the package with its kernels and default spaces, and of what measures the piece."""
    files = Path(inspect.getfile(piece.function)), *piece.inputs
    return _digest(" ".join([fingerprint(), *map(_file_digest, files)]).encode())


@cache
def _file_digest(path: Path) -> str:
    return _digest(path.read_bytes())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]
