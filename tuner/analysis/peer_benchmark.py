"""Timing a winner beside its peers. It runs in the device worker."""

import itertools
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import Fixture, Variant
from tuner.analysis.peers.clblast import ClblastPeer
from tuner.analysis.peers.clblast_settings import Setting
from tuner.analysis.peers.cublas import CublasPeer
from tuner.analysis.peers.host import NumpyPeer
from tuner.analysis.peers.untuned import UNTUNED, UntunedKernel, UntunedPeer
from tuner.device.program import Call
from tuner.device.runtime import Binary
from tuner.device.timing import Cache, Timing
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.gemm.datatypes import PRECISIONS, SINGLE
from tuner.gemm.problem import Problem
from tuner.targets.device import DeviceInfo

PEERS = ("cuBLAS", "CLBlast", "NumPy", UNTUNED)

_ROUNDS, _ROUNDS_ON_A_CPU = 5, 15

# After each burst, so that no variant inherits another's heat or its place at the power cap.
_RESTS_PER_BURST, _LONGEST_REST_S = 3, 0.15

# A call this long is timed only once.
_LONG_CALL_S = 0.5


class Peer(Protocol):
    version: str

    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        """Its best settings, each checked. Raises `Unable`."""


@dataclass(frozen=True)
class Measurement:
    """A timing, or the reason that there is none."""

    timing: Timing | None = None
    setting: str = ""
    reason: str = ""
    stand_in: str = ""  # the plain type that a peer was given, if it lacks the problem's own


class Peers:
    def __init__(
        self, host: Benchmarker, names: Sequence[str], clblast: Mapping[int, list[Setting]]
    ) -> None:
        makers: dict[str, Callable[[], Peer]] = {
            "cuBLAS": partial(CublasPeer, host.runtime.info),
            "CLBlast": partial(ClblastPeer, host.runtime, clblast),
            "NumPy": NumpyPeer,
            UNTUNED: UntunedPeer,
        }
        self.present: dict[str, Peer] = {}
        self.absent: dict[str, str] = {}  # with the reasons
        for name in names:
            try:
                self.present[name] = makers[name]()
            except Unable as reason:
                self.absent[name] = str(reason)


@dataclass(frozen=True)
class PeerBenchmark:
    names: Sequence[str]
    clblast: Mapping[int, list[Setting]]
    cache: Cache
    seed: int
    rounds: int

    def versions(self, host: Benchmarker) -> tuple[dict[str, str], dict[str, str]]:
        """That of each peer that is present, and why each other is not."""
        peers = host.tool(Peers, self.names, self.clblast)
        return {name: peer.version for name, peer in peers.present.items()}, peers.absent

    def measure(
        self,
        host: Benchmarker,
        problem: Problem,
        binary: Binary,
        call: Call,
        untuned: UntunedKernel | None = None,
    ) -> tuple[Measurement, dict[str, Measurement]]:
        """The winner, and each peer with the best of its settings."""
        peers = host.tool(Peers, self.names, self.clblast).present
        if untuned:
            peers = peers | {UNTUNED: UntunedPeer(untuned)}
        fixture = Fixture(host, problem, self.seed, self.cache)
        try:
            ours = BurstTimer(host.runtime).winner(fixture, host.runtime.load(binary), call)
        except Unable as reason:
            return Measurement(reason=str(reason)), {}
        measured: dict[str, Measurement] = {}
        variants: dict[str, list[Variant]] = {}
        stand_ins: dict[str, str] = {}
        with ExitStack() as resources:
            for name, peer in peers.items():
                for each in _problems_for(name, problem):
                    is_own = each is problem
                    data = fixture if is_own else Fixture(host, each, self.seed, self.cache)
                    try:
                        variants[name] = peer.variants(data, resources)
                    except Unable as reason:
                        measured.setdefault(name, Measurement(reason=str(reason)))
                    else:
                        stand_ins[name] = "" if is_own else each.type.precision.a.name
                        break
            timings = interleave([ours, *itertools.chain(*variants.values())], self.rounds)
        for name, its in variants.items():
            best = min(its, key=lambda each: timings[each].time_us)
            setting = f"on plain {stand_ins[name]}: " * bool(stand_ins[name]) + best.setting
            measured[name] = Measurement(timings[best], setting, stand_in=stand_ins[name])
        return Measurement(timings[ours]), measured


def _problems_for(peer: str, problem: Problem) -> Iterator[Problem]:
    """For a mixed, scaled or packed type, also what its user would otherwise multiply.

    Only cuBLAS is any faster in 16 bits than in single precision.
    """
    of = problem.type
    if peer == UNTUNED or not of.packing:
        yield problem
    if peer != UNTUNED and (of.packing or of.scaling or of.precision not in PRECISIONS):
        precision = of.precision.widened
        precision = SINGLE if precision.narrow_input and peer != "cuBLAS" else precision
        plain = replace(of, precision=precision, packing=None, scaling="", wide_bias=False)
        yield replace(problem, type=plain)


def rounds_for(device: DeviceInfo) -> int:
    return _ROUNDS_ON_A_CPU if device.kind == "cpu" else _ROUNDS


def interleave(variants: Sequence[Variant], rounds: int) -> dict[Variant, Timing]:
    """Each round reverses the order of the last."""
    samples_s: dict[Variant, list[float]] = {each: [] for each in variants}
    time.sleep(max(each.rest_s for each in variants) or _LONGEST_REST_S)
    for number in range(rounds):
        for each in variants[:: -1 if number % 2 else 1]:
            if min(samples_s[each], default=0) < _LONG_CALL_S:
                start = time.monotonic()
                samples_s[each].append(each.burst())
                cooling_s = min(_RESTS_PER_BURST * (time.monotonic() - start), _LONGEST_REST_S)
                time.sleep(each.rest_s or cooling_s)
    return {each: Timing.of([1e6 * s for s in seconds]) for each, seconds in samples_s.items()}
