"""A piece: the unit of work that is planned, run, recorded and resumed."""

import ctypes
import importlib.util
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]

# What one invocation works for, unless it is told otherwise. With the time to start, to stop and to
# pack the work folder, that is under ten minutes.
DEFAULT_SECONDS = 540

# By label, each row's figures by name.
Rows = dict[str, dict[str, float | str]]


@dataclass(frozen=True, eq=False)
class Piece:
    """Its rows are `function(its folder, *the folders of those it comes after, *arguments)`."""

    name: str
    kind: str | None  # of the device: gpu, cpu, or None if the result does not depend on one
    planned_s: float  # generous, for a GPU with 16 host cores or for a CPU of two
    function: Callable[..., Rows]
    arguments: tuple = ()  # what JSON can hold, since they are part of its stamp
    after: tuple["Piece", ...] = ()
    needs: tuple[str, ...] = ()  # optional modules and shared libraries
    inputs: tuple[Path, ...] = ()  # files that decide its result, besides its function's own
    resumes: bool = False  # from what an attempt that was cut off left in its folder

    def __post_init__(self):
        if self.planned_s >= DEFAULT_SECONDS:
            raise ValueError(f"{self.name} does not fit in {DEFAULT_SECONDS} s. Split it.")

    @property
    def lacking(self) -> list[str]:
        return [name for name in self.needs if not _is_installed(name)]


def _is_installed(name: str) -> bool:
    if ".so" not in name:
        return importlib.util.find_spec(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def in_order(pieces: Iterable[Piece]) -> list[Piece]:
    """Each one once, behind all that it comes after."""
    return list(dict.fromkeys(x for piece in pieces for x in (*in_order(piece.after), piece)))
