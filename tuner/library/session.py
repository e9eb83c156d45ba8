"""A library's kernels in one context: each is built once, and checked before its first use."""

import os
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import pyopencl as cl

from tuner.device.binding import ArgumentError, BoundCall
from tuner.device.cache import BuildCache
from tuner.device.fork import after_fork, refuse_inherited_driver, require_own_driver
from tuner.device.program import WORKSPACE, Program
from tuner.device.runtime import BUILDING, BuildError, Runtime
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.gemm.buffers import sentinel
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset
from tuner.library.borrowing import general
from tuner.library.failures import no_device_room
from tuner.library.selection import Choice, Selector
from tuner.targets.driver import DriverError
from tuner.wording import brief

_CHECKED_FLOPS = 2**27

# A thread that was building does not exist in the child.
after_fork(lambda: BUILDING._at_fork_reinit())  # type: ignore[attr-defined]


class Session:
    def __init__(self, runtime: Runtime, selector: Selector) -> None:
        require_own_driver(runtime.queue)
        self.runtime, self.selector = runtime, selector
        self._cache = BuildCache(os.environ, runtime.info)
        self._programs: dict[Program, cl.Program | str] = {}
        self._ready: dict[Solution, cl.Program | None] = {}
        self.built_types: set[ProblemType] = set()

    def choose(self, problem: Problem) -> tuple[Choice, cl.Program]:
        for choice in self.selector.candidates(problem):
            if program := self.ready(choice.solution, problem):
                return choice, program
        if problem.bytes_moved > self.runtime.info.global_memory_bytes:
            raise no_device_room(str(problem), problem.bytes_moved, self.runtime.device)
        raise DeviceError(f"No kernel can run {problem} on {self.runtime.info.name}.")

    def build_winners(self) -> dict[Solution, cl.Program]:
        """With the defaults that compete with a user's. Returns those that work."""
        entries = self.selector.entries
        problems = {entry.solution: entry.problem for entry in entries}
        for of in dict.fromkeys(general(entry.problem.type) for entry in entries):
            (ranking := next(self.selector.rankings(of))).prepare()
            for each in () if self.selector.is_shipped else ranking.solutions:
                problems.setdefault(each.solution, Problem.of(of, 64, 64, 64))
        return self._working(problems)

    def build_type(self, of: ProblemType) -> dict[Solution, cl.Program]:
        """All that its calls may be given. Returns those that work."""
        working: dict[Solution, cl.Program] = {}
        for ranking in self.selector.rankings(of):
            ranking.prepare()
            any_size = Problem.of(of, 64, 64, 64)
            won = {e.solution: e.problem for e in ranking.entries if e.solution.family.is_custom}
            working |= self._working({each.solution: any_size for each in ranking.solutions} | won)
            if not all(each.family.is_custom or each.unchecked for each in working):  # may refuse
                break
        self.built_types.add(general(of))
        return working

    def is_built(self, problem: Problem) -> bool:
        """Whether a call of it would compile nothing."""
        if general(problem.type) in self.built_types:
            return True
        first = None if problem.is_empty else next(self.selector.candidates(problem), None)
        return first is not None and first.solution in self._ready

    def _working(self, problems: Mapping[Solution, Problem]) -> dict[Solution, cl.Program]:
        return {x: built for x, problem in problems.items() if (built := self.ready(x, problem))}

    def ready(self, solution: Solution, problem: Problem) -> cl.Program | None:
        """None, with a warning the first time, if it does not work here. It accepts `problem`."""
        refuse_inherited_driver()
        if solution not in self._ready:
            with BUILDING:
                if solution not in self._ready:
                    self._ready[solution] = self._proven(solution, problem)
        return self._ready[solution]

    def program(self, program: Program) -> cl.Program:
        """Raises `BuildError`."""
        with BUILDING:
            if program not in self._programs:
                try:
                    tuned = self._cache.load(self.runtime, program)
                    self._programs[program] = tuned[1] if tuned else self.runtime.compile(program)
                except BuildError as error:
                    self._programs[program] = str(error)
        if isinstance(built := self._programs[program], str):
            raise BuildError(built)
        return built

    def _proven(self, solution: Solution, problem: Problem) -> cl.Program | None:
        try:
            program = self.program(solution.program())
            fault = next(self._faults(solution, program, problem), None)
        except (BuildError, ArgumentError, DriverError, cl.Error) as error:
            fault = brief(error, 500)
        if fault:
            where = self.runtime.info.name
            warnings.warn(f"{solution.name} is not used on {where}: {fault}", stacklevel=2)
        return None if fault else program

    def _faults(self, solution: Solution, program: cl.Program, problem: Problem) -> Iterator[str]:
        """This driver may not be the one that it was tuned with, if it was tuned at all."""
        of = solution.problem_type
        for small in solution.edge_cases(replace(problem, type=of)):
            if small.flops > _CHECKED_FLOPS:
                continue
            data, call = make_dataset(small, "exact", seed=0, guard=0), solution.call(small)
            output = of.precision.output
            d = np.full(data.expected.size, sentinel(output), output.dtype)
            workspace = np.full(call.workspace_bytes or 1, 0xFF, np.uint8)
            flats = {**data.inputs, "d": d, WORKSPACE: workspace}
            buffers = {x: self.runtime.upload(flat) for x, flat in flats.items()}
            bound = BoundCall(self.runtime, program, call, buffers)
            bound.enqueue()
            cl.enqueue_copy(self.runtime.queue, d.view(np.uint8), buffers["d"])
            if fault := data.judge(d).fault:
                yield f"at {small}, {fault}"
