"""Putting problems on a device, with data made wherever that is quicker."""

from functools import cache, partial

from tuner.device.checker import Checker
from tuner.device.generator import Generator, can_generate
from tuner.device.rig import Rig
from tuner.device.runtime import Runtime
from tuner.gemm.bounds import DataKind
from tuner.gemm.problem import Problem
from tuner.gemm.reference import make_dataset


class Staging:
    def __init__(self, runtime: Runtime) -> None:
        self.checker = cache(partial(Checker, runtime))
        self._generator = cache(partial(Generator, runtime))
        self._device = runtime.info

    def rig(self, problem: Problem, kind: DataKind, seed: int) -> Rig:
        precision, generates = problem.type.precision, can_generate(problem, self._device)
        make = self._generator(precision).data if generates else make_dataset
        return Rig(self.checker(precision), make(problem, kind, seed))
