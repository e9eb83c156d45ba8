"""How PTX spells a precision for NVIDIA's tensor cores."""

from dataclasses import dataclass

from tuner.gemm.datatypes import Precision

_INPUTS = {"h": "f16", "b": "bf16", "x": "tf32", "s": "tf32", "i8": "s8", "d": "f64"}
_SUMS = {"s": ("f32", "f"), "d": ("f64", "d"), "i": ("s32", "r")}

# Along K, in one instruction.
DEPTH_BYTES = 32


@dataclass(frozen=True)
class Instruction:
    precision: Precision

    @property
    def input(self) -> str:
        return _INPUTS[self.precision.input.letter]

    @property
    def sum(self) -> str:
        return _SUMS[self.precision.compute.letter][0]

    @property
    def sum_constraint(self) -> str:
        """The letter for a sum's register in inline PTX."""
        return _SUMS[self.precision.compute.letter][1]

    @property
    def depth(self) -> int:
        return DEPTH_BYTES // self.precision.input.size_bytes

    @property
    def mma(self) -> str:
        types = ".".join((self.sum, self.input, self.input, self.sum))
        return f"mma.sync.aligned.m16n8k{self.depth}.row.col.{types}"
