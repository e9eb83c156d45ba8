"""What a kernel family declares, and the solutions that it is instantiated as."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from tuner.device.program import Call, Program
from tuner.families.conversion import Conversion
from tuner.gemm.datatypes import DOUBLE, PRECISIONS, Precision
from tuner.gemm.edge_cases import edge_cases
from tuner.gemm.fitting import Fitter
from tuner.gemm.formula import Conditional, both
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.properties import PROPERTIES
from tuner.targets.target import DeviceKind, Target

Value = int | tuple[int, ...]
Values = Mapping[str, Any]
Parameters = tuple[tuple[str, Value], ...]  # by name

# Whether a problem breaks a requirement, and which.
Violation = tuple[bool, str]

# Past this, some drivers wrap the work-item index without an error.
_MAX_GLOBAL_SIZE = 2**32 - 1


@dataclass(frozen=True)
class Parameter:
    """A tunable whole number, or a fixed-length list of them."""

    name: str
    default: Value
    allowed: Sequence[int]
    automatic: bool = False  # -1 lets the family choose
    switch: bool = False  # true and false may stand for 1 and 0
    quiet: bool = False  # a solution's name leaves it out while it is 0
    searched: Sequence[int] = ()  # what a budget's spare time may try, in rising order

    def parse(self, value: Any) -> Value | None:
        """The value as a solution holds it, or None if it is not allowed."""
        if isinstance(self.default, int):
            return int(value) if self._allows(value) or (self.automatic and value == -1) else None
        if self.automatic and value in (-1, [-1] * len(self.default)):
            return (-1,) * len(self.default)
        fits = isinstance(value, list | tuple) and len(value) == len(self.default)
        return tuple(value) if fits and all(map(self._allows, value)) else None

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


@dataclass(frozen=True)
class Support:
    """True unless there is a reason why not."""

    reason: str = ""

    def __bool__(self) -> bool:
        return not self.reason

    @classmethod
    def unless(cls, violations: Iterable[Violation]) -> "Support":
        return cls(next((reason for is_broken, reason in violations if is_broken), ""))


class Design:
    """One solution as its template and its rules see it. A family adds what follows from it."""

    def __init__(self, problem_type: ProblemType, values: Values, target: Target) -> None:
        self.type, self.values, self.target = problem_type, values, target


def given(parameter: str) -> Any:
    """For an attribute of a design that is a parameter's value."""
    return property(lambda design: design.values[parameter])


D = TypeVar("D", bound=Design)


class Family(ABC, Generic[D]):
    """A parameterised kernel. Sizes are its run-time arguments, and its positions are 64-bit.

    A subclass gives `parameters`, a `design_type` that works out one solution's geometry, `rules`,
    `macro_tile`, `program` and `call`. Its default spaces are searched on the kinds of device that
    it is `made_for`. Where its `kernel_type` differs from a problem's, the inputs are converted.

    `call`, `violations` and `cycles` may be given formulas in place of sizes. So they branch with
    `where`, `both` and `only_if` from `gemm.formula`, and not with `if`.

    A *rule* is a function of a design that returns why it cannot run on its target, or None. It is
    known by its function's name, and may rely on the rules before it. `families.rules` has the
    common ones.
    """

    name: ClassVar[str]
    made_for: ClassVar[tuple[DeviceKind, ...]]
    runs_on: ClassVar[tuple[DeviceKind, ...]]
    precisions: ClassVar[tuple[Precision, ...]] = PRECISIONS
    parameters: tuple[Parameter, ...]
    tile_parameters: ClassVar[tuple[str, ...]] = ()  # searched together, by the cost model
    design_type: type[D]
    rules: tuple[Callable[[D], str | None], ...]
    uses_matrix_instructions: ClassVar[bool] = False  # in all its solutions
    label = ""  # tells users' kernels apart
    deterministic = True  # whether every call must give the same bits

    @property
    def is_custom(self) -> bool:
        return bool(self.label)

    def kernel_type(self, of: ProblemType, target: Target) -> ProblemType:
        """What its kernel is built for. Where that differs, A and B are first converted to it.

        The family's designs, launches and cost model see only the converted problem.
        """
        return of.widened

    def design(self, problem_type: ProblemType, values: Values, target: Target) -> D:
        return self.design_type(problem_type, values, target)

    @abstractmethod
    def macro_tile(self, design: D) -> tuple[int, int, int]:
        """The extent along M, N and K of one work-group's step."""

    @abstractmethod
    def program(self, design: D) -> Program: ...

    @abstractmethod
    def call(self, design: D, problem: Problem) -> Call:
        """The launches for a problem that has at least one output.

        Its figures may be formulas, here and in violations: see `gemm.formula`.
        """

    def name_parts(self, design: D, values: Values) -> list[str]:
        """In Tensile's style, but with every parameter, so that it means one kernel in any run."""
        parts = ["MT{}x{}x{}".format(*self.macro_tile(design))]
        quiet = {parameter.name for parameter in self.parameters if parameter.quiet}
        for key, value in values.items():
            numbers = "_".join(map(str, value)) if isinstance(value, tuple) else str(value)
            if key != "MacroTile" and (value or key not in quiet):
                parts.append("".join(c for c in key if not c.islower()) + numbers.replace("-", "n"))
        return parts

    def work_units(self, design: D, problem: Problem) -> int:
        """How many work units the problem gives the compute units."""
        tile_m, tile_n, _ = self.macro_tile(design)
        return ceil_div(problem.m, tile_m) * ceil_div(problem.n, tile_n) * problem.batch

    def min_tile(self, design: D) -> tuple[int, int] | None:
        """The least extent along M and N that it computes, if that is known."""
        return self.macro_tile(design)[:2]

    def wave_efficiency(self, design: D, problem: Problem) -> float:
        """The mean compute unit's work, as a share of the busiest one's."""
        tiles = self.work_units(design, problem)
        return tiles / round_up(tiles, design.target.compute_units)

    def cycles(self, design: D, problem: Problem) -> float | None:
        """A guess at a call's time, if the family has a cost model.

        Without one, its whole default space is tried on every problem, and the library prefers any
        other family.
        """
        return None

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        """Replace automatic values, so that equal kernels have equal parameters.

        It must leave resolved values alone, and no two automatic values may depend on each other.
        """
        if values.get(MAPPING.name) in (0, -1):  # like 1, these keep the natural order
            return {**values, MAPPING.name: 1}
        return values

    def edge_cases(self, design: D, problem: Problem) -> list[Problem]:
        """What a solution must get right, besides its own problem, before it can win.

        The library gives a built-in kernel batches and a beta, whatever it was tuned with.
        """
        of = problem.type if self.is_custom else replace(problem.type, batched=True, use_beta=True)
        return edge_cases(of, self.macro_tile(design))

    def truncates(self, design: D) -> bool:
        """Whether it may sum on tensor cores, which do not round to nearest."""
        return self.uses_matrix_instructions

    def is_meant_for(self, problem: Problem) -> bool:
        """Whether its default spaces are worth searching."""
        return True

    def can_implement(self, problem: Problem) -> Support:
        """Whether any of its solutions might."""
        return Support.unless(self.problem_violations(problem))

    def problem_violations(self, problem: Problem) -> Iterator[Violation]:
        """Of what all its solutions require."""
        return iter(())

    def violations(self, design: D, problem: Problem) -> Iterator[Violation]:
        """Of what one solution requires. Each may rely on those before it being false."""
        return iter(())

    def supports(self, problem_type: ProblemType, target: Target) -> Support:
        """Whether any of its solutions might run there."""
        if target.kind not in self.runs_on:
            return Support(f"it runs only on {' and '.join(self.runs_on).upper()} devices")
        if self.kernel_type(problem_type, target).precision not in self.precisions:
            return Support(f"it takes only the types {', '.join(p.label for p in self.precisions)}")
        if problem_type.precision.of_parts == DOUBLE and not target.has_double:
            return Support(f"{target.name} has no double precision")
        return Support()

    def solution(self, problem_type: ProblemType, values: Values, target: Target) -> "Solution":
        """The solution with these values, and the default for each parameter left out."""
        complete = {p.name: values.get(p.name, p.default) for p in self.parameters}
        resolved = self.resolve(self.kernel_type(problem_type, target), complete, target)
        return Solution(self, problem_type, tuple(sorted(resolved.items())), target)


@dataclass(frozen=True)
class Solution:
    """A family with a value for every parameter."""

    family: Family[Any]
    problem_type: ProblemType
    values: Parameters
    target: Target = field(compare=False, repr=False)  # that its source and launches are made for
    # The properties that it won without being checked on. It refuses a problem that has one.
    unchecked: tuple[str, ...] = field(default=(), compare=False)

    def on(self, target: Target) -> "Solution":
        """The same solution, for another target that supports it."""
        return self if target is self.target else replace(self, target=target)

    @cached_property
    def design(self) -> Any:
        taken = self.family.kernel_type(self.problem_type, self.target)
        return self.family.design(taken, dict(self.values), self.target)

    @cached_property
    def _conversion(self) -> Conversion | None:
        taken = self.design.type
        return None if taken == self.problem_type else Conversion(self.problem_type, taken)

    def _converted(self, problem: Problem) -> Problem:
        return self._conversion.problem(problem) if self._conversion else problem

    @cached_property
    def macro_tile(self) -> tuple[int, int, int]:
        return self.family.macro_tile(self.design)

    @cached_property
    def name(self) -> str:
        parts = self.family.name_parts(self.design, dict(self.values))
        return "_".join([self.problem_type.name, self.family.name, *parts])

    @property
    def kernel_name(self) -> str:
        """Its name without its type's, which is the same for one that another type has borrowed."""
        return self.name.removeprefix(self.problem_type.name)

    @property
    def parameters(self) -> dict[str, int | list[int]]:
        """The values as a config would list them."""
        return {key: list(v) if isinstance(v, tuple) else v for key, v in self.values}

    def rejection(self, target: Target) -> Rejection | None:
        # A config's value may have been meant for another family, and resolving may raise one.
        design, values = self.on(target).design, dict(self.values)
        for parameter in self.family.parameters:
            if parameter.parse(value := values[parameter.name]) is None:
                fault = f"{parameter.name} comes to {value}, but must be {parameter.expected}"
                return Rejection("parameter_range", f"in {self.family.name}, {fault}")
        for rule in self.family.rules:
            if reason := rule(design):
                return Rejection(rule.__name__, reason)
        return None

    def supports(self, target: Target) -> Support:
        """For a solution from elsewhere."""
        if reason := self.family.supports(self.problem_type, target).reason:
            return Support(f"{self.family.name} cannot be used: {reason}")
        if target.name == self.target.name and not self.target.architecture:
            # It won there before the device's registers were known. If it spills, it still runs.
            target = replace(target, registers=self.target.registers)
        return Support(rejection.reason if (rejection := self.rejection(target)) else "")

    def edge_cases(self, problem: Problem) -> list[Problem]:
        """Its family's, fitted to what it accepts, with scalars for exact data."""
        fitter = Fitter(problem, self.family.can_implement, self.can_implement)
        fitted = fitter.fit_all(self.family.edge_cases(self.design, problem))
        return list(filter(self.can_implement, (each.with_whole_scalars() for each in fitted)))

    @property
    def truncates(self) -> bool:
        return self.family.truncates(self.design)

    def work_units(self, problem: Problem) -> int:
        return self.family.work_units(self.design, self._converted(problem))

    def cycles(self, problem: Problem) -> float | None:
        cycles = self.family.cycles(self.design, self._converted(problem))
        if cycles is None or not self._conversion:
            return cycles
        return cycles + self._conversion.cycles(problem, self.target)

    def size_violations(self, problem: Problem) -> Iterator[Violation]:
        """The part of `violations` that takes no planning of launches."""
        return self.family.violations(self.design, self._converted(problem))

    def is_refused_by_size(self, problem: Problem) -> bool:
        return not Support.unless(self.size_violations(problem))

    def program(self) -> Program:
        program = self.family.program(self.design)
        return self._conversion.program(program, self.target) if self._conversion else program

    def call(self, problem: Problem) -> Call:
        if problem.is_empty:
            return Call(())
        multiply = partial(self.family.call, self.design)
        return self._conversion.call(problem, multiply) if self._conversion else multiply(problem)

    def can_implement(self, problem: Problem) -> Support:
        """If not, it must not be launched on the problem."""
        return Support.unless(self.violations(problem))

    def violations(self, problem: Problem) -> Iterator[Violation]:
        yield from self.family.problem_violations(problem)
        for name in self.unchecked:
            yield PROPERTIES[name](problem), f"it could not be checked on {name}"
        yield from self.size_violations(problem)
        for condition, launch in map(Conditional.unwrap, self.call(problem).launches):
            for size in launch.global_size:
                yield (
                    both(condition, size > _MAX_GLOBAL_SIZE),
                    f"needs {size} work-items along one axis; the limit is {_MAX_GLOBAL_SIZE}",
                )


def fastest_first(solutions: Iterable[Solution], problem: Problem) -> dict[Solution, float | None]:
    """With their cycles by the cost models. Those that have no model come last, as they were."""
    cycles = ((each, each.cycles(problem)) for each in solutions)
    return dict(sorted(cycles, key=lambda pair: (pair[1] is None, pair[1] or 0)))


def doubling(first: int, last: int) -> tuple[int, ...]:
    return tuple(first << n for n in range((last // first).bit_length()))


# Parameters that mean the same in several families.
MAPPING = Parameter(
    "WorkGroupMapping", 8, range(-1024, 1025), searched=(-16, -8, -4, 1, 4, 8, 16, 32)
)
PREFETCH_LOCAL = Parameter("PrefetchLocalRead", 1, range(129), switch=True, searched=(0, 1, 2))
