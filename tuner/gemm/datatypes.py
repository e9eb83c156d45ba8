"""Element types, and the combinations of them that a GEMM can have, under Tensile's names."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np


@dataclass(frozen=True)
class DataType:
    letter: str
    name: str
    c_name: str  # how OpenCL C stores it
    dtype: np.dtype[Any]
    significand_bits: int = 0  # 0 for integers

    @property
    def size_bytes(self) -> int:
        return self.dtype.itemsize

    @property
    def is_integer(self) -> bool:
        return not self.significand_bits

    @property
    def is_complex(self) -> bool:
        return self.dtype.kind == "c"

    @property
    def part(self) -> "DataType":
        """The type of a real or an imaginary part."""
        return {"c": F32, "z": F64}.get(self.letter, self)

    @property
    def limits(self) -> np.finfo[Any]:
        return ml_dtypes.finfo(self.dtype)  # type: ignore[no-untyped-call]

    @property
    def unit_roundoff(self) -> float:
        return 0.0 if self.is_integer else 2.0**-self.significand_bits


F64 = DataType("d", "double", "double", np.dtype(np.float64), 53)
F32 = DataType("s", "single", "float", np.dtype(np.float32), 24)
TF32 = DataType("x", "xfloat32", "float", np.dtype(np.float32), 11)
F16 = DataType("h", "half", "ushort", np.dtype(np.float16), 11)
BF16 = DataType("b", "bfloat16", "ushort", np.dtype(ml_dtypes.bfloat16), 8)
C32 = DataType("c", "complexsingle", "float2", np.dtype(np.complex64), 24)
C64 = DataType("z", "complexdouble", "double2", np.dtype(np.complex128), 53)
I8 = DataType("i8", "int8", "char", np.dtype(np.int8))
I32 = DataType("i", "int32", "int", np.dtype(np.int32))

# Tensile accepts a letter, a name or a numeric code.
DATA_TYPES = {
    spelling: data_type
    for data_type, others in {
        F32: ("0", "float", "float32", "fp32", "f32"),
        F64: ("1", "float64", "fp64", "f64"),
        C32: ("2", "complex64", "complexfloat"),
        C64: ("3", "complex128"),
        F16: ("4", "float16", "fp16", "f16"),
        I32: ("6", "i32"),
        BF16: ("7", "bf16"),
        I8: ("8",),
        TF32: ("9", "tf32", "xf32"),
    }.items()
    for spelling in (data_type.letter, data_type.name, *others)
}


@dataclass(frozen=True)
class Precision:
    """The types of A and B, of C, D and the bias, and of alpha, beta and the sums."""

    label: str
    tag: str  # in a problem type's name; {} stands for the mark of UseBeta
    input: DataType
    output: DataType
    compute: DataType
    split: bool = False  # single-precision inputs may be multiplied as two TF32 parts each

    def of(self, operand: str) -> DataType:
        return self.input if operand in ("a", "b") else self.output

    @property
    def is_complex(self) -> bool:
        return self.compute.is_complex

    @property
    def of_parts(self) -> "Precision":
        """That of complex data taken as pairs of real numbers."""
        return {"c": SINGLE, "z": DOUBLE}.get(self.label, self)

    @property
    def narrow_input(self) -> bool:
        return self.input.size_bytes < self.compute.size_bytes

    @property
    def narrow_output(self) -> bool:
        return self.output.size_bytes < self.compute.size_bytes


SINGLE = Precision("s", "S{}", F32, F32, F32)
DOUBLE = Precision("d", "D{}", F64, F64, F64)
SPLIT = Precision("s-split", "S{}_Split", F32, F32, F32, split=True)
XSS = Precision("x", "X{}", TF32, F32, F32)
HHH = Precision("h", "H{}", F16, F16, F32)  # summed in single, which Tensile's HHH allows
HHS = Precision("hhs", "HHS_{}H", F16, F16, F32)
HSS = Precision("hss", "HSS_{}H", F16, F32, F32)
BBS = Precision("bbs", "BBS_{}H", BF16, BF16, F32)
BSS = Precision("bss", "BSS_{}H", BF16, F32, F32)
I8II = Precision("i8", "I8II_{}H", I8, I32, I32)
COMPLEX = Precision("c", "C{}", C32, C32, C32)
DOUBLE_COMPLEX = Precision("z", "Z{}", C64, C64, C64)

REAL_PRECISIONS = (SINGLE, DOUBLE, SPLIT, XSS, HHH, HHS, HSS, BBS, BSS, I8II)
PRECISIONS = (*REAL_PRECISIONS, COMPLEX, DOUBLE_COMPLEX)
