"""The command line that `libraries` and `tables` share."""

import argparse
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import filelock

from tests.benchmarks import runner
from tests.benchmarks.pieces import DEFAULT_SECONDS, REPOSITORY, Piece, in_order
from tests.benchmarks.work import Hardware, State, Work
from tuner.device.discovery import choose, list_devices
from tuner.errors import InputError, TunerError, suggest

_ACTIONS = """actions:
  list     show each piece with its state and its planned time
  run      work on what is left; with no NAME, on the pieces for this machine's best device
  write    write each output whose pieces are all done; this needs no GPU
  discard  drop the results of the named pieces; with no NAME, of the stale ones
  accept   keep stale pieces, after a change of the code that cannot have altered a result

A piece is stale once the code has changed. The work folder can move to another machine with the
same model of device and driver. Runs that the tables and the libraries share are made only once.
"""


@dataclass(frozen=True)
class Command:
    description: str
    outputs: Mapping[str, Sequence[Piece]]  # what it can write, each with the pieces that it needs
    write: Callable[[Work, list[str], Path], None]  # complete outputs, into a checkout
    figures: Callable[[Work, list[Piece]], Sequence[str]] = lambda work, pieces: ()

    def main(self, words: Sequence[str] | None = None) -> int:
        """1 if a piece failed or nothing was written, and 2 if it refuses."""
        start, given = time.monotonic(), self._parser().parse_intermixed_args(words)
        try:
            return self._act(given, Work(given.work), start + given.seconds)
        except (TunerError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            print("Interrupted. Run the same command to go on.", file=sys.stderr)
            return 130

    def _parser(self) -> argparse.ArgumentParser:
        parser = argparse.ArgumentParser(
            description=self.description,
            epilog=f"{_ACTIONS}\noutputs: {', '.join(self.outputs)}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        add = parser.add_argument
        add("action", choices=["list", "run", "write", "discard", "accept"])
        add("names", nargs="*", metavar="NAME", help="an output or a piece; * matches any text")
        add("--work", type=Path, required=True, metavar="DIR", help="holds all the state")
        add("--seconds", type=int, default=DEFAULT_SECONDS, help="to run for (%(default)s)")
        add("--device", choices=["gpu", "cpu"], help="run only the pieces for this kind")
        add("--checkout", type=Path, default=REPOSITORY, metavar="DIR", help="to write into")
        return parser

    def _act(self, given: argparse.Namespace, work: Work, end: float) -> int:
        if given.action == "write":
            return self._write(work, given.names, given.checkout)
        named, status = self._pieces(given.names), 0
        pieces = in_order(named)
        stale = [piece for piece in pieces if work.state(piece) == State.STALE]
        if given.action == "run":
            with _locked(work):
                status = _run(work, pieces, given.device, bool(given.names), end)
        elif given.action == "discard":
            with _locked(work):
                for piece in named if given.names else stale:
                    work.discard(piece)
        elif given.action == "accept":
            for piece in stale:
                work.accept(piece)
        if given.action != "run":
            _print_states(work, pieces)
        if given.action in ("list", "run"):
            for line in self.figures(work, pieces):
                print(line)
        _print_left(work, self._pieces([]))
        return status

    def _pieces(self, patterns: Sequence[str]) -> list[Piece]:
        every = in_order(piece for pieces in self.outputs.values() for piece in pieces)
        by_name = {piece.name: [piece] for piece in every}
        by_name |= {name: in_order(pieces) for name, pieces in self.outputs.items()}
        return list(dict.fromkeys(x for name in _matches(patterns, by_name) for x in by_name[name]))

    def _write(self, work: Work, patterns: Sequence[str], checkout: Path) -> int:
        complete = []
        for name in _matches(patterns, self.outputs):
            if left := work.left(in_order(self.outputs[name])):
                states = ", ".join(f"{piece.name} ({work.state(piece)})" for piece in left)
                print(f"{name}: left as it is, for want of {states}")
            else:
                _require_one_model(work, self.outputs[name])
                complete.append(name)
        if complete:
            self.write(work, complete, checkout)
        return int(not complete)


def _matches(patterns: Sequence[str], names: Mapping[str, object]) -> list[str]:
    """In the patterns' order. With no pattern, all."""
    found = []
    for pattern in patterns or ["*"]:
        if not (its := [name for name in names if fnmatchcase(name, pattern)]):
            raise InputError(f"Nothing is called {pattern}. {suggest(pattern, names)}")
        found += its
    return list(dict.fromkeys(found))


def _locked(work: Work):
    work.folder.mkdir(parents=True, exist_ok=True)
    try:
        return filelock.FileLock(work.folder / ".lock", timeout=0).acquire()
    except filelock.Timeout:
        raise InputError(f"{work.folder}: another command is using it. Wait for that.") from None


def _run(work: Work, pieces: list[Piece], kind: str | None, are_named: bool, end: float) -> int:
    present = list_devices()
    if kind or not are_named:  # a GPU should not stand idle while its host does a CPU's pieces
        kind = choose(present, kind).kind
        pieces = [piece for piece in pieces if (piece.kind or "cpu") == kind]
    devices = {each.kind: Hardware.of(choose(present, each.kind)) for each in present}
    return int(not runner.run(work, pieces, devices, end))


def _require_one_model(work: Work, pieces: Sequence[Piece]) -> None:
    """A run sees to that, but two work folders may have been copied into one."""
    for record in map(work.record, pieces):
        if record.hardware:
            work.require_same(record.kind, record.hardware)


def _print_states(work: Work, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        needs = f"needs {', '.join(piece.needs)}" * bool(piece.needs)
        about = f"{piece.kind or 'any':4}{piece.planned_s:4.0f} s  {work.state(piece):7}{needs}"
        print(f"{piece.name:34}{about}".rstrip())


def _print_left(work: Work, pieces: Sequence[Piece]) -> None:
    if not (left := work.left(pieces)):
        print("Nothing is left to run.")
    for kind in ("gpu", "cpu"):
        if its := [piece for piece in left if (piece.kind or "cpu") == kind]:
            planned_s, names = sum(x.planned_s for x in its), " ".join(x.name for x in its)
            print(f"Left for a {kind.upper()}, planned for {planned_s:,.0f} s: {names}")
