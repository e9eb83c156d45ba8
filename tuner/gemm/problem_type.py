"""Problem types: all that a kernel is built for, and their names."""

import itertools
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from tuner.gemm.datatypes import PRECISIONS, Precision
from tuner.gemm.operand import Operand

BIASES = ("row", "column")
ACTIVATIONS = ("relu", "gelu", "silu")

_NAME = re.compile(
    r"(C\w+?_A[a-z]+)(C?)(_B[a-z]+)(C?)(_\w+?)(?:_(Row|Column)Bias)?(?:_(Relu|Gelu|Silu))?"
)


@dataclass(frozen=True)
class ProblemType:
    precision: Precision
    transpose_a: bool = False
    transpose_b: bool = False
    batched: bool = False
    use_beta: bool = True
    conjugate_a: bool = False
    conjugate_b: bool = False
    bias: str = ""  # D gains a value for each "row", or for each "column"
    activation: str = ""

    def __post_init__(self) -> None:
        precision = self.precision
        if (self.conjugate_a or self.conjugate_b) and not precision.is_complex:
            raise ValueError("only complex types can be conjugated")
        if self.activation and precision.is_complex:
            raise ValueError(f"{self.activation} is not defined for complex numbers")
        if self.is_smooth and precision.compute.is_integer:
            raise ValueError(f"{self.activation} does not give whole numbers. int8 takes only relu")

    @cached_property
    def name(self) -> str:
        """Tensile's name: each tensor's indices, fastest first, then the type. Ours go on."""
        total, batch = ("l", "k") if self.batched else ("k", "")
        a = (f"{total}i" if self.transpose_a else f"i{total}") + batch + "C" * self.conjugate_a
        b = (f"j{total}" if self.transpose_b else f"{total}j") + batch + "C" * self.conjugate_b
        suffix = self.precision.tag.format("B" * self.use_beta)
        fused = (self.bias and f"{self.bias.title()}Bias", self.activation.title())
        return "_".join([f"Cij{batch}_A{a}_B{b}_{suffix}", *filter(None, fused)])

    @staticmethod
    @cache
    def from_name(name: str) -> "ProblemType":
        match = _NAME.fullmatch(name)
        if not match or not (plain := _plain_types().get(match[1] + match[3] + match[5])):
            raise ValueError(f"{name!r} is not a problem type")
        return replace(
            plain,
            conjugate_a=bool(match[2]),
            conjugate_b=bool(match[4]),
            bias=(match[6] or "").lower(),
            activation=(match[7] or "").lower(),
        )

    def __str__(self) -> str:
        fused = (self.bias and f"{self.bias}-bias", self.activation)
        return " ".join([self.precision.label, self.transposes, *filter(None, fused)])

    @property
    def transposes(self) -> str:
        """In BLAS's letters, with R for a conjugate that is not transposed."""
        a, b = self.transpose_a + 2 * self.conjugate_a, self.transpose_b + 2 * self.conjugate_b
        return "NTRC"[a] + "NTRC"[b]

    @property
    def has_epilogue(self) -> bool:
        return bool(self.bias or self.activation)

    @property
    def is_smooth(self) -> bool:
        """Whether its activation rounds even whole numbers."""
        return self.activation in ("gelu", "silu")

    @cached_property
    def operands(self) -> dict[str, Operand]:
        """By name, in the order of a kernel's arguments. D is the output."""
        of = self.precision.of
        listed = [
            Operand("a", of("a"), "km" if self.transpose_a else "mk", self.conjugate_a),
            Operand("b", of("b"), "nk" if self.transpose_b else "kn", self.conjugate_b),
            Operand("c", of("c"), "mn"),
            Operand("d", of("d"), "mn"),
        ]
        if self.bias:
            axes = "m1" if self.bias == "row" else "1n"
            listed.append(Operand("bias", of("bias"), axes, is_strided=False))
        return {each.name: each for each in listed}

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(name for name in self.operands if name != "d")

    def along_k(self, operand: str) -> bool:
        return self.operands[operand].along_k

    def __reduce__(self) -> tuple[Any, ...]:
        """Every trial that crosses to another process has one, so only its name is sent."""
        return ProblemType.from_name, (self.name,)


@cache
def _plain_types() -> dict[str, ProblemType]:
    flags: list[Any] = list(itertools.product([False, True], repeat=4))
    every = [ProblemType(precision, *each) for precision in PRECISIONS for each in flags]
    return {problem_type.name: problem_type for problem_type in every}
