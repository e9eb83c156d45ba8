"""CLBlast as a peer, on the very buffers that the winner uses."""

import ctypes
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import ENTRANTS, Fixture, Variant
from tuner.analysis.peers.clblast_calls import Clblast, Way
from tuner.analysis.peers.clblast_settings import PRECISIONS, Setting
from tuner.device.runtime import Runtime
from tuner.engine.benchmarker import Unable
from tuner.gemm.problem import Problem


class ClblastPeer:
    def __init__(self, runtime: Runtime, settings: Mapping[int, list[Setting]]) -> None:
        """Raises `Unable`."""
        try:
            library = ctypes.CDLL("libclblast.so.1")
        except OSError:
            raise Unable("libclblast.so.1 is not installed") from None
        self._settings = settings
        self._timer = BurstTimer(runtime)
        self._routines = cache(partial(Clblast, library, self._timer.queue))
        self.version = ""  # it has no call that tells

    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        letter = _letter(fixture.problem)
        right, refusals = [], []
        for name, way in self._ways(fixture, letter):
            try:
                right.append(self._variant(fixture, self._routines(letter), name, way))
            except Unable as error:
                refusals.append(str(error))
        if not right:
            is_coarse = letter == "h" and refusals[0].startswith("wrong")
            raise Unable("its half GEMM sums in half, and is " * is_coarse + refusals[0])
        if len(right) > ENTRANTS:
            right.sort(key=lambda each: each.burst())
        return right[:ENTRANTS]

    def _ways(self, fixture: Fixture, letter: str) -> Iterator[tuple[str, Way]]:
        """Each once: settings may differ only in another routine's kernels."""
        given = enumerate(self._settings.get(PRECISIONS[letter], []), start=1)
        seen = []
        for name, setting in [(f"setting {i}", each) for i, each in given] or [("as shipped", {})]:
            for way in self._routines(letter).ways(fixture, setting):
                if (way.name, way.parameters) not in seen:
                    seen.append((way.name, way.parameters))
                    source = name if way.parameters else "as shipped"
                    yield ", ".join(filter(None, (source, way.name))), way

    def _variant(self, fixture: Fixture, routines: Clblast, name: str, way: Way) -> Variant:
        routines.override(way.parameters)
        enqueue = way.prepare()
        plain = self._timer.variant(
            fixture,
            name,
            lambda number: enqueue(fixture.buffers.by_name | fixture.sets[number]),
            reads_d=way.reads_d or bool(fixture.problem.beta),
            may_wait=True,
        )

        def burst() -> float:
            routines.override(way.parameters)
            return plain.burst()

        return replace(plain, burst=burst)


def _letter(problem: Problem) -> str:
    """Of its routines for a problem. They have one format for all operands."""
    of = problem.type
    a, b, output = map(of.precision.of, "abd")
    letter = a.letter.replace("x", "s")
    if letter not in PRECISIONS or letter != output.letter or a != b:
        inputs = " and ".join(dict.fromkeys((a.name, b.name)))
        raise Unable(f"it has no GEMM from {inputs} to {output.name}")
    if of.has_epilogue or "R" in of.transposes or not problem.k:
        raise Unable("it has no such operation")
    return letter
