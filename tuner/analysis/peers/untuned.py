"""The library as it ships, as a peer: what a program gets before any tuning."""

from contextlib import ExitStack
from dataclasses import dataclass, replace

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import Fixture, Variant
from tuner.device.program import Call
from tuner.device.runtime import Binary
from tuner.engine.benchmarker import Unable
from tuner.engine.builds import BuildPool
from tuner.gemm.problem import Problem
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_for
from tuner.targets.device import DeviceInfo
from tuner.version import __version__

UNTUNED = "untuned"


@dataclass(frozen=True)
class UntunedKernel:
    solution: str
    binary: Binary
    call: Call


class UntunedLibrary:
    """It selects and builds in the parent, so that the worker only times."""

    def __init__(self, device: DeviceInfo, pool: BuildPool) -> None:
        self._selector, self._pool = Selector(shipped_for(device), device, is_shipped=True), pool

    def kernel(self, problem: Problem) -> UntunedKernel | None:
        """As in a call, one that cannot be built gives way to the next."""
        for choice in self._selector.candidates(problem):
            if binary := self._pool.get(choice.solution).binary:
                return UntunedKernel(choice.solution.name, binary, choice.call)
        return None


@dataclass
class UntunedPeer:
    kernel: UntunedKernel | None = None  # for the problem at hand
    version: str = __version__

    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        if not self.kernel:
            raise Unable("none of its kernels can run this problem")
        program = fixture.runtime.load(self.kernel.binary)
        variant = BurstTimer(fixture.runtime).winner(fixture, program, self.kernel.call)
        return [replace(variant, setting=self.kernel.solution)]
