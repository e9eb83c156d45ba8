"""Races between a winner and its peers. It runs in a child process."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from tuner.analysis.bursts import Stopwatch
from tuner.analysis.peers.clblast import ClblastPeer
from tuner.analysis.peers.clblast_settings import Setting
from tuner.analysis.peers.cublas import CublasPeer
from tuner.analysis.peers.host import NumpyPeer
from tuner.analysis.track import Contender, Track, Unable
from tuner.device.info import DeviceInfo
from tuner.device.program import Call
from tuner.device.runtime import Binary, Runtime
from tuner.device.staging import Staging
from tuner.device.timing import Cache, Timing
from tuner.gemm.problem import Problem

PEERS = ("cuBLAS", "CLBlast", "NumPy")

_ROUNDS, _ROUNDS_ON_A_CPU = 5, 15

# After each burst, so that no contender inherits another's heat or its place at the power cap.
_RESTS_PER_BURST, _LONGEST_REST_S = 3, 0.15

# A call this long is timed only once.
_LONG_CALL_S = 0.5


class Peer(Protocol):
    version: str

    def contenders(self, track: Track, resources: ExitStack) -> list[Contender]:
        """Its best settings, each checked. Raises `Unable`."""


@dataclass(frozen=True)
class Showing:
    """A timing, or the reason that there is none."""

    timing: Timing | None = None
    setting: str = ""
    reason: str = ""


class Arena:
    def __init__(
        self, device: DeviceInfo, names: Sequence[str], clblast: Mapping[int, list[Setting]]
    ) -> None:
        self._runtime = Runtime(device)
        self._staging, self._stopwatch = Staging(self._runtime), Stopwatch(self._runtime)
        makers: dict[str, Callable[[], Peer]] = {
            "cuBLAS": partial(CublasPeer, device),
            "CLBlast": partial(ClblastPeer, self._runtime, clblast),
            "NumPy": NumpyPeer,
        }
        self._peers: dict[str, Peer] = {}
        self._absent: dict[str, str] = {}
        for name in names:
            try:
                self._peers[name] = makers[name]()
            except Unable as reason:
                self._absent[name] = str(reason)

    def roll_call(self) -> tuple[dict[str, str], dict[str, str]]:
        """The version of each peer that is present, and why each other is not."""
        return {name: peer.version for name, peer in self._peers.items()}, self._absent

    def race(
        self, problem: Problem, binary: Binary, call: Call, cache: Cache, seed: int, rounds: int
    ) -> tuple[Showing, dict[str, Showing]]:
        """The winner's showing, and each peer's with the best of its settings."""
        track = Track(self._staging.rig(problem, "random", seed), cache)
        try:
            ours = self._stopwatch.winner(track, self._runtime.load(binary), call)
        except Unable as reason:
            return Showing(reason=str(reason)), {}
        showings, entrants = {}, {}
        with ExitStack() as resources:
            for name, peer in self._peers.items():
                try:
                    entrants[name] = peer.contenders(track, resources)
                except Unable as reason:
                    showings[name] = Showing(reason=str(reason))
            timings = take_turns([ours, *(c for each in entrants.values() for c in each)], rounds)
        for name, contenders in entrants.items():
            best = min(contenders, key=lambda each: timings[each].time_us)
            showings[name] = Showing(timings[best], best.setting)
        return Showing(timings[ours]), showings


def rounds_for(device: DeviceInfo) -> int:
    return _ROUNDS_ON_A_CPU if device.kind == "cpu" else _ROUNDS


def take_turns(contenders: Sequence[Contender], rounds: int) -> dict[Contender, Timing]:
    """Each round reverses the order of the last."""
    samples_s: dict[Contender, list[float]] = {each: [] for each in contenders}
    time.sleep(max(each.rest_s for each in contenders) or _LONGEST_REST_S)
    for number in range(rounds):
        for each in contenders[:: -1 if number % 2 else 1]:
            if min(samples_s[each], default=0) < _LONG_CALL_S:
                start = time.monotonic()
                samples_s[each].append(each.burst())
                cooling_s = min(_RESTS_PER_BURST * (time.monotonic() - start), _LONGEST_REST_S)
                time.sleep(each.rest_s or cooling_s)
    return {each: Timing.of([1e6 * s for s in seconds]) for each, seconds in samples_s.items()}
