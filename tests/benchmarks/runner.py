"""Working through pieces, for no longer than a given time."""

import time
from collections.abc import Mapping, Sequence

from tests.benchmarks.attempt import attempt
from tests.benchmarks.pieces import Piece
from tests.benchmarks.work import Hardware, State, Work
from tuner.errors import InputError

# With less, a tuning run would spend most of its time starting.
_LEAST_TO_RESUME_S = 45


def run(work: Work, pieces: Sequence[Piece], devices: Mapping[str, Hardware], end: float) -> bool:
    """Until `end` by the monotonic clock, with the hardware of each kind. False if one failed."""
    if stale := [piece.name for piece in pieces if work.state(piece) == State.STALE]:
        raise InputError(
            f"These were made from other code, kernels or problems: {' '.join(stale)}. `discard` "
            "drops them. `accept` keeps them, if the change cannot have altered any result."
        )
    left, all_went_well = work.left(pieces), True
    for kind in devices.keys() & {piece.kind for piece in left}:
        work.require_same(kind, devices[kind])
    for piece in left:
        start = time.monotonic()
        if reason := _obstacle(work, piece, devices, end - start):
            print(f"{piece.name}: not started, as it needs {reason}", flush=True)
            continue
        print(f"{piece.name}: started, planned for {piece.planned_s:.0f} s", flush=True)
        work.begin(piece, devices.get(piece.kind))
        has_ended = attempt(work, piece, end - start)
        outcome = "done" if work.state(piece) == State.DONE else "cut off"
        if has_ended and outcome != "done":
            outcome, all_went_well = "FAILED", False
        print(f"{piece.name}: {outcome} after {time.monotonic() - start:.0f} s", flush=True)
    return all_went_well


def _obstacle(work: Work, piece: Piece, devices: Mapping[str, Hardware], left_s: float) -> str:
    if piece.kind and piece.kind not in devices:
        return f"a {piece.kind.upper()}"
    if missing := piece.lacking or [each.name for each in work.left(piece.after)]:
        return " and ".join(missing)
    # One that cannot resume would lose all its work if it were cut off.
    least_s = min(piece.planned_s, _LEAST_TO_RESUME_S) if piece.resumes else piece.planned_s
    return f"{least_s:.0f} s" if least_s > left_s else ""
