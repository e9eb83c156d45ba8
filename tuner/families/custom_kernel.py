"""The description of a user's own kernel, as a config gives it and as results store it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tuner.families.expressions import Expression, ExpressionError
from tuner.gemm.problem import PROBLEM_FIELDS

IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
BUFFERS = ("A", "B", "C", "D", "bias")
SCALES = ("scale_a", "scale_b", "scales", "offsets")  # are buffers too, unless a macro has the name

# What an expression may call each field of a problem.
PROBLEM_NAMES = {name.upper() if len(name) == 1 else name: name for name in PROBLEM_FIELDS}


class KernelError(ValueError):
    """`key` is the config's name for the part at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(f"{key}: {message.rstrip('.')}{'.' * (message[-1] != '?')}")
        self.key = key


@dataclass(frozen=True)
class CustomKernel:
    name: str
    source: str
    arguments: tuple[str, ...]
    global_size: tuple[str, ...]
    local_size: tuple[str, ...] = ()
    restrictions: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    deterministic: bool = True


@dataclass(frozen=True)
class Signature:
    """A kernel's expressions, parsed."""

    arguments: tuple[Expression, ...]
    global_size: tuple[Expression, ...]
    local_size: tuple[Expression, ...]
    on_parameters: tuple[Expression, ...]  # restrictions that prune the space
    on_problems: tuple[Expression, ...]  # those that say which problems a solution accepts
    buffers: frozenset[str]

    @classmethod
    def of(cls, kernel: CustomKernel, parameters: Iterable[str]) -> "Signature":
        """Raises `KernelError`."""
        own = {name: name for name in parameters}
        sizes = {name.lower(): name for name in PROBLEM_NAMES} | own
        buffers = {name.lower(): name for name in (*BUFFERS, *SCALES) if name not in own}

        def parse(key: str, texts: Iterable[str], names: dict[str, str]) -> tuple[Expression, ...]:
            try:
                return tuple(Expression.parse(text, names) for text in texts)
            except ExpressionError as error:
                raise KernelError(key, str(error)) from None

        restrictions = parse("Restrictions", kernel.restrictions, sizes)
        signature = cls(
            parse("Arguments", kernel.arguments, buffers | sizes),
            parse("GlobalSize", kernel.global_size, sizes),
            parse("LocalSize", kernel.local_size, own),
            tuple(each for each in restrictions if each.names <= own.keys()),
            tuple(each for each in restrictions if not each.names <= own.keys()),
            frozenset(buffers.values()),
        )
        signature._check()
        return signature

    def _check(self) -> None:
        if not 1 <= (dimensions := len(self.global_size)) <= 3:
            raise KernelError("GlobalSize", "give one, two or three sizes")
        if len(self.local_size) not in (0, dimensions):
            raise KernelError("LocalSize", f"give {dimensions} sizes, as GlobalSize has")
        for each in self.arguments:
            if (
                each.names & {*self.buffers, "alpha", "beta"}
                and not each.text.strip().isidentifier()
            ):
                raise KernelError(
                    "Arguments", f"in {each.text}, a buffer or scalar must stand alone"
                )
        if not self.passed & {"C", "D"}:
            raise KernelError("Arguments", "there is no output. List D")

    @property
    def passed(self) -> frozenset[str]:
        """The names that reach the kernel as arguments."""
        return frozenset().union(*(each.names for each in self.arguments))

    @property
    def known(self) -> frozenset[str]:
        """Those, and the names that reach it through the size of its launch."""
        return self.passed.union(*(each.names for each in self.global_size))
