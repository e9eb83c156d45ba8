"""Problem types: all that a kernel is built for, and their names."""

import itertools
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from tuner.gemm.datatypes import (
    CODES,
    EVERY_PRECISION,
    F32,
    I8,
    PACKED_PRECISIONS,
    Precision,
    precision_of,
)
from tuner.gemm.operand import Operand
from tuner.gemm.packing import Packing, codes_in_a_word, stored_as

BIASES = ("row", "column")
ACTIVATIONS = ("relu", "gelu", "silu")

SCALINGS = ("scalar", "vector")

_NAME = re.compile(
    r"(?P<indices>Cijk?_A[a-z]+)(?P<a>C?)(?P<more_indices>_B[a-z]+)(?P<b>C?)_(?P<tag>\w+?)"
    r"(?:_(?P<packing>Packed|Block\w+?))?(?:_Scale(?P<scaling>Scalar|Vector))?"
    r"(?:_(?P<bias>Row|Column)Bias(?P<wide>S)?)?(?:_(?P<activation>Relu|Gelu|Silu))?"
)

_TAGS = {
    each.tag.format("B" * use_beta): (each, use_beta)
    for each in EVERY_PRECISION
    for use_beta in (False, True)
}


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
    wide_bias: bool = False  # it is in single precision, although D is narrower
    scaling: str = ""  # the product has two more factors: "scalar"s, or a "vector" along M and N
    packing: Packing | None = None  # A holds packed weights

    def __post_init__(self) -> None:
        precision = self.precision
        if (self.conjugate_a or self.conjugate_b) and not precision.is_complex:
            raise ValueError("only complex types can be conjugated")
        if self.activation and precision.is_complex:
            raise ValueError(f"{self.activation} is not defined for complex numbers")
        if self.is_smooth and precision.compute.is_integer:
            raise ValueError(f"{self.activation} does not give whole numbers. int8 takes only relu")
        if self.wide_bias and not (self.bias and precision.narrow_output):
            raise ValueError("only a bias for a 16-bit result can have a type of its own")
        if self.scaling and (precision.compute != F32 or self.packing):
            raise ValueError("scales for A and B need single-precision sums, and no packed weights")
        if self.packing:
            self._check_packing(self.packing)
        elif precision.a in CODES and precision.a != I8:
            raise ValueError(f"{precision.a.name} is only for packed weights")

    def _check_packing(self, packing: Packing) -> None:
        if self.transposes != "TN":
            raise ValueError("packed weights and what they multiply lie along K, which is TN")
        a, b, output = (self.precision.of(x) for x in "abd")
        # A kernel may be given a B that has been widened.
        is_widened = b == F32 != output and precision_of(a, output, output) in PACKED_PRECISIONS
        if not (self.precision in PACKED_PRECISIONS or is_widened):
            raise ValueError(f"{self.precision.label} cannot have packed weights")
        if packing.scale and self.precision.a not in CODES:
            raise ValueError(f"block scales go with 4- or 8-bit codes, not {self.precision.a.name}")
        if not packing.scale and self.precision.a in CODES and self.precision.a != I8:
            raise ValueError(f"{self.precision.a.name} codes need block scales")

    @cached_property
    def name(self) -> str:
        """Tensile's name: each tensor's indices, fastest first, then the type. Ours go on."""
        a, b = _indices(self.transpose_a, self.transpose_b, self.batched)
        parts = (
            a + "C" * self.conjugate_a + b + "C" * self.conjugate_b,
            self.precision.tag.format("B" * self.use_beta),
            self.packing.name if self.packing else "",
            self.scaling and f"Scale{self.scaling.title()}",
            self.bias and f"{self.bias.title()}Bias" + "S" * self.wide_bias,
            self.activation.title(),
        )
        return "_".join(filter(None, parts))

    @staticmethod
    @cache
    def from_name(name: str) -> "ProblemType":
        flags = {_indices(*each): each for each in itertools.product([False, True], repeat=3)}
        match = _NAME.fullmatch(name)
        if not (
            match and match.group("indices", "more_indices") in flags and match["tag"] in _TAGS
        ):
            raise ValueError(f"{name!r} is not a problem type")
        precision, use_beta = _TAGS[match["tag"]]
        if match["packing"] and precision not in PACKED_PRECISIONS:
            raise ValueError(f"{name!r} is not a problem type")
        words: Any = {x: (match[x] or "").lower() for x in ("bias", "activation", "scaling")}
        transpose_a, transpose_b, batched = flags[match["indices"], match["more_indices"]]
        return ProblemType(
            *(precision, transpose_a, transpose_b, batched, use_beta),
            conjugate_a=bool(match["a"]),
            conjugate_b=bool(match["b"]),
            wide_bias=bool(match["wide"]),
            packing=Packing.named(match["packing"]) if match["packing"] else None,
            **words,
        )

    def __str__(self) -> str:
        more = (
            str(self.packing or ""),
            self.scaling and f"{self.scaling}-scales",
            self.bias and "single-" * self.wide_bias + f"{self.bias}-bias",
            self.activation,
        )
        return " ".join([self.precision.label, self.transposes, *filter(None, more)])

    @cached_property
    def widened(self) -> "ProblemType":
        """What is left to do once A and B have been converted to one plain format.

        Packed weights are unpacked with neighbouring rows side by side, as they are in a panel.
        """
        if self.packing:
            return replace(self, precision=self.precision.widened, transpose_a=False, packing=None)
        widened = self.precision.widened
        return self if widened is self.precision else replace(self, precision=widened)

    @property
    def transposes(self) -> str:
        """In BLAS's letters, with R for a conjugate that is not transposed."""
        a, b = self.transpose_a + 2 * self.conjugate_a, self.transpose_b + 2 * self.conjugate_b
        return "NTRC"[a] + "NTRC"[b]

    @property
    def has_epilogue(self) -> bool:
        return bool(self.bias or self.activation or self.scaling)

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
        if packing := self.packing:
            word, terms = stored_as(of("a")), codes_in_a_word(of("a"))
            listed[0] = Operand("a", word, "km", is_strided=False, terms=terms)
            if scale := packing.scale:
                names = ("scales", "offsets")[: 1 + packing.has_offsets]
                listed += (Operand(x, scale, "km", False, False, packing.block) for x in names)
        for x, axes in (("scale_a", "m1"), ("scale_b", "1n")) if self.scaling else ():
            listed.append(Operand(x, F32, axes if self.scaling == "vector" else "11", False, False))
        if self.bias:
            axes = "m1" if self.bias == "row" else "1n"
            listed.append(Operand("bias", F32 if self.wide_bias else of("d"), axes, False, False))
        return {each.name: each for each in listed}

    @property
    def factors(self) -> list[str]:
        """The operands that have a value for each block of packed weights."""
        return [x for x in ("scales", "offsets") if x in self.operands]

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(name for name in self.operands if name != "d")

    def along_k(self, operand: str) -> bool:
        return self.operands[operand].along_k

    def __reduce__(self) -> tuple[Any, ...]:
        """Every trial that crosses to another process has one, so only its name is sent."""
        return ProblemType.from_name, (self.name,)


def _indices(transpose_a: bool, transpose_b: bool, batched: bool) -> tuple[str, str]:
    """Of C and A, and of B."""
    total, batch = ("l", "k") if batched else ("k", "")
    a, b = f"{total}i" if transpose_a else f"i{total}", f"j{total}" if transpose_b else f"{total}j"
    return f"Cij{batch}_A{a}{batch}", f"_B{b}{batch}"
