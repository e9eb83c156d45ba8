"""What a kernel family declares, and the solutions that it is instantiated as."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from tuner.device.info import DeviceInfo, DeviceKind
from tuner.device.program import Call, Program
from tuner.gemm.awkward import awkward_problems
from tuner.gemm.datatypes import DOUBLE, PRECISIONS, Precision
from tuner.gemm.formula import Conditional, both
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType

Value = int | tuple[int, ...]
Values = Mapping[str, Any]
Design = TypeVar("Design")

# Whether something bars a launch, and what it is.
Objection = tuple[bool, str]

# Past this, some drivers wrap the work-item index without an error.
_MAX_GLOBAL_SIZE = 2**32 - 1

MAX_REGISTERS = 255


@dataclass(frozen=True)
class Parameter:
    """A tunable whole number, or a fixed-length list of them."""

    name: str
    default: Value
    allowed: Sequence[int]
    automatic: bool = False  # -1 lets the family choose
    switch: bool = False  # true and false may stand for 1 and 0
    quiet: bool = False  # a solution's name leaves it out while it is 0

    def parse(self, value: Any) -> Value | None:
        """The value as a solution holds it, or None if it is not allowed."""
        if isinstance(self.default, int):
            return int(value) if self._allows(value) or (self.automatic and value == -1) else None
        if self.automatic and value in (-1, [-1] * len(self.default)):
            return (-1,) * len(self.default)
        fits = isinstance(value, list) and len(value) == len(self.default)
        return tuple(value) if fits and all(map(self._allows, value)) else None

    def holds(self, value: Value) -> bool:
        """Whether a solution with this value could be stored and read back."""
        numbers = value if isinstance(value, tuple) else (value,)
        return all(n in self.allowed or (self.automatic and n == -1) for n in numbers)

    def _allows(self, value: object) -> bool:
        is_number = type(value) is int or (self.switch and type(value) is bool)
        return is_number and value in self.allowed

    @property
    def expected(self) -> str:
        if isinstance(self.allowed, range):
            numbers = f"from {self.allowed[0]} to {self.allowed[-1]}"
        else:
            numbers = f"out of {', '.join(map(str, self.allowed))}"
        if isinstance(self.default, int):
            text = f"a whole number {numbers}"
        else:
            text = f"a list of {len(self.default)} whole numbers {numbers}"
        return text + ", or -1 for automatic" * self.automatic


@dataclass(frozen=True)
class Rejection:
    rule: str
    reason: str


class Family(ABC, Generic[Design]):
    """A parameterised kernel.

    A *design* is the family's own view of one set of parameter values, with derived figures as
    properties. A *rule* is a function of a design and a device that returns why they do not go
    together, or None; it is known by its function's name, and may rely on the rules before it.
    """

    name: ClassVar[str]
    made_for: ClassVar[tuple[DeviceKind, ...]]
    runs_on: ClassVar[tuple[DeviceKind, ...]]
    precisions: ClassVar[tuple[Precision, ...]] = PRECISIONS
    parameters: tuple[Parameter, ...]
    rules: tuple[Callable[[Design, DeviceInfo], str | None], ...]
    is_general: ClassVar[bool] = True  # else it leaves shared parameters to those that are
    label = ""  # tells users' kernels apart
    deterministic = True  # whether every call must give the same bits

    @abstractmethod
    def design(self, problem_type: ProblemType, values: Values) -> Design: ...

    @abstractmethod
    def macro_tile(self, design: Design) -> tuple[int, int, int]:
        """The extent along M, N and K of one work-group's step."""

    @abstractmethod
    def program(self, design: Design) -> Program: ...

    @abstractmethod
    def call(self, design: Design, problem: Problem) -> Call:
        """The launches for a problem that has at least one output.

        Its figures may be formulas, here and in objections: see `gemm.formula`.
        """

    def name_parts(self, design: Design, values: Values) -> list[str]:
        """In Tensile's style, but with every parameter, so that it means one kernel in any run."""
        parts = ["MT{}x{}x{}".format(*self.macro_tile(design))]
        quiet = {parameter.name for parameter in self.parameters if parameter.quiet}
        for key, value in values.items():
            numbers = "_".join(map(str, value)) if isinstance(value, tuple) else str(value)
            if key != "MacroTile" and (value or key not in quiet):
                parts.append("".join(c for c in key if not c.islower()) + numbers.replace("-", "n"))
        return parts

    def tiles(self, design: Design, problem: Problem) -> int:
        """How many pieces of work the problem gives the compute units."""
        tile_m, tile_n, _ = self.macro_tile(design)
        return ceil_div(problem.m, tile_m) * ceil_div(problem.n, tile_n) * problem.batch

    def grain(self, design: Design) -> tuple[int, int] | None:
        """The least extent along M and N that it computes, if that is known."""
        return self.macro_tile(design)[:2]

    def balance(self, design: Design, problem: Problem, device: DeviceInfo) -> float:
        """The mean compute unit's work, as a share of the busiest one's."""
        tiles = self.tiles(design, problem)
        return tiles / round_up(tiles, device.compute_units)

    def cycles(self, design: Design, problem: Problem, device: DeviceInfo) -> float | None:
        """A guess at a call's time, if the family can make one."""
        return None

    def resolve(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> Values:
        """Replace automatic values, so that equal kernels have equal parameters."""
        if values.get(MAPPING.name) in (0, -1):  # like 1, these keep the natural order
            return {**values, MAPPING.name: 1}
        return values

    def awkward_problems(self, design: Design, problem: Problem) -> list[Problem]:
        """What a solution must get right, besides its own problem, before it can win."""
        return awkward_problems(problem.type, self.macro_tile(design))

    def obstacle(self, problem: Problem) -> str | None:
        """Why none of its solutions can be launched on a problem, if none can."""
        return first_upheld(self.obstacles(problem))

    def obstacles(self, problem: Problem) -> Iterator[Objection]:
        """To launching any of its solutions."""
        return iter(())

    def objections(self, design: Design, problem: Problem) -> Iterator[Objection]:
        """To launching one solution. Each may rely on those before it not holding."""
        return iter(())

    def unusable(self, problem_type: ProblemType, device: DeviceInfo) -> str | None:
        """Why no solution of this family can run there, if none can."""
        if device.kind not in self.runs_on:
            return f"it runs only on {' and '.join(self.runs_on).upper()} devices"
        if problem_type.precision not in self.precisions:
            return f"it takes only the types {', '.join(p.label for p in self.precisions)}"
        if problem_type.precision.of_parts == DOUBLE and not device.has_double:
            return f"{device.name} has no double precision"
        return None

    def solution(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> "Solution":
        """The solution with these values, and the default for each parameter left out."""
        complete = {p.name: values.get(p.name, p.default) for p in self.parameters}
        resolved = self.resolve(problem_type, complete, device)
        return Solution(self, problem_type, tuple(sorted(resolved.items())))


@dataclass(frozen=True)
class Solution:
    """A family with a value for every parameter."""

    family: Family[Any]
    problem_type: ProblemType
    values: tuple[tuple[str, Value], ...]

    @cached_property
    def design(self) -> Any:
        return self.family.design(self.problem_type, dict(self.values))

    @cached_property
    def macro_tile(self) -> tuple[int, int, int]:
        return self.family.macro_tile(self.design)

    @cached_property
    def name(self) -> str:
        parts = self.family.name_parts(self.design, dict(self.values))
        return "_".join([self.problem_type.name, self.family.name, *parts])

    @property
    def parameters(self) -> dict[str, int | list[int]]:
        """The values as a config would list them."""
        return {key: list(v) if isinstance(v, tuple) else v for key, v in self.values}

    def rejection(self, device: DeviceInfo) -> Rejection | None:
        # A config's value may have been meant for another family, and resolving may raise one.
        values = dict(self.values)
        for parameter in self.family.parameters:
            if not parameter.holds(value := values[parameter.name]):
                fault = f"{parameter.name} comes to {value}, but must be {parameter.expected}"
                return Rejection("parameter_range", f"in {self.family.name}, {fault}")
        for rule in self.family.rules:
            if reason := rule(self.design, device):
                return Rejection(rule.__name__, reason)
        return None

    def misfit(self, device: DeviceInfo) -> str | None:
        """Why a solution from elsewhere cannot run on a device, if it cannot."""
        if reason := self.family.unusable(self.problem_type, device):
            return f"{self.family.name} cannot be used: {reason}"
        return rejection.reason if (rejection := self.rejection(device)) else None

    def awkward_problems(self, problem: Problem) -> list[Problem]:
        return self.family.awkward_problems(self.design, problem)

    def tiles(self, problem: Problem) -> int:
        return self.family.tiles(self.design, problem)

    @property
    def grain(self) -> tuple[int, int] | None:
        return self.family.grain(self.design)

    def balance(self, problem: Problem, device: DeviceInfo) -> float:
        return self.family.balance(self.design, problem, device)

    def cycles(self, problem: Problem, device: DeviceInfo) -> float | None:
        return self.family.cycles(self.design, problem, device)

    def program(self) -> Program:
        return self.family.program(self.design)

    def call(self, problem: Problem) -> Call:
        return Call(()) if problem.is_empty else self.family.call(self.design, problem)

    def refusal(self, problem: Problem) -> str | None:
        """Why this solution must not be launched on a problem, if it must not."""
        return first_upheld(self.objections(problem))

    def objections(self, problem: Problem) -> Iterator[Objection]:
        yield from self.family.obstacles(problem)
        yield from self.family.objections(self.design, problem)
        for condition, launch in map(Conditional.unwrap, self.call(problem).launches):
            for size in launch.global_size:
                yield (
                    both(condition, size > _MAX_GLOBAL_SIZE),
                    f"needs {size} work-items along one axis; the limit is {_MAX_GLOBAL_SIZE}",
                )


def first_upheld(objections: Iterable[Objection]) -> str | None:
    return next((reason for holds, reason in objections if holds), None)


# Parameters that mean the same in several families.
MAPPING = Parameter("WorkGroupMapping", 8, range(-1024, 1025))
PREFETCH_LOCAL = Parameter("PrefetchLocalRead", 1, range(129), switch=True)


def work_group_size(design: Any, device: DeviceInfo) -> str | None:
    """A rule for any design that has `threads`."""
    if design.threads > device.max_work_group_size:
        return f"{design.threads} work-items; the device allows {device.max_work_group_size}"
    return None


def async_copy(design: Any, device: DeviceInfo) -> str | None:
    """A rule for any design that has `async_copy`."""
    if design.async_copy and not device.has_async_copy:
        return "AsyncCopy needs an NVIDIA GPU of compute capability 8.0 or later"
    return None


def register_limit(threads: int, device: DeviceInfo) -> int:
    """For each work-item of a work-group."""
    return min(65536 // threads, MAX_REGISTERS) if device.nvidia_sm else MAX_REGISTERS


def local_memory(design: Any, device: DeviceInfo) -> str | None:
    """A rule for any design that has `local_bytes`."""
    if (size := design.local_bytes) > device.local_memory_bytes:
        return f"needs {size} bytes of local memory; the device has {device.local_memory_bytes}"
    return None
