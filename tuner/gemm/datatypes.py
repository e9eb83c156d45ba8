"""Number formats, and the combinations of them that a GEMM can have, under Tensile's names."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@cache
def _numpy_type(name: str) -> tuple[np.dtype[Any], Any]:
    """With its `finfo`. ml_dtypes 0.7 takes most of a second to load, in each of our processes."""
    if not name.startswith(("bfloat16", "float8")):
        return np.dtype(name), np.finfo
    import ml_dtypes

    return np.dtype(getattr(ml_dtypes, name)), ml_dtypes.finfo


@dataclass(frozen=True)
class DataType:
    """Its conversions on a device are in `kernels/arch`, under its name."""

    letter: str
    name: str
    c_name: str  # how OpenCL C stores it
    numpy_name: str
    bits: int
    significand_bits: int = 0  # 0 for integers

    def __hash__(self) -> int:
        return hash(self.letter)

    @property
    def size_bytes(self) -> int:
        if self.bits % 8:
            raise ValueError(f"an element of {self.name} is not a whole number of bytes")
        return self.bits // 8

    def bytes_for(self, elements: int) -> int:
        return -(-elements * self.bits // 8) if self.bits % 8 else elements * (self.bits // 8)

    def encode(self, values: Any) -> Array:
        """Numbers as it stores them, rounded to nearest."""
        with np.errstate(over="ignore"):
            return np.asarray(values).astype(self.dtype)

    def decode(self, stored: Array) -> Array:
        """Exactly, in float64 or complex128."""
        return stored.astype(np.complex128 if self.is_complex else np.float64)

    @property
    def dtype(self) -> np.dtype[Any]:
        return _numpy_type(self.numpy_name)[0]

    @property
    def is_integer(self) -> bool:
        return not self.significand_bits

    @property
    def whole_numbers(self) -> range:
        """That an integer type holds."""
        lowest = 0 if self.numpy_name.startswith("u") else -(2 ** (self.bits - 1))
        return range(lowest, lowest + 2**self.bits)

    @property
    def is_complex(self) -> bool:
        return self.letter in ("c", "z")

    @property
    def part(self) -> "DataType":
        """The type of a real or an imaginary part."""
        return {"c": F32, "z": F64}.get(self.letter, self)

    @property
    def limits(self) -> "np.finfo[Any]":
        dtype, finfo = _numpy_type(self.numpy_name)
        return finfo(dtype)  # type: ignore[no-any-return]

    @property
    def unit_roundoff(self) -> float:
        return 0.0 if self.is_integer else 2.0**-self.significand_bits


F64 = DataType("d", "double", "double", "float64", 64, 53)
F32 = DataType("s", "single", "float", "float32", 32, 24)
TF32 = DataType("x", "xfloat32", "float", "float32", 32, 11)
F16 = DataType("h", "half", "ushort", "float16", 16, 11)
BF16 = DataType("b", "bfloat16", "ushort", "bfloat16", 16, 8)
C32 = DataType("c", "complexsingle", "float2", "complex64", 64, 24)
C64 = DataType("z", "complexdouble", "double2", "complex128", 128, 53)
I8 = DataType("i8", "int8", "char", "int8", 8)
I32 = DataType("i", "int32", "int", "int32", 32)
F8 = DataType("f8", "float8", "uchar", "float8_e4m3fn", 8, 4)
B8 = DataType("b8", "bfloat8", "uchar", "float8_e5m2", 8, 3)

# These occur only in packed weights, which hold their codes in words.
I4 = DataType("i4", "int4", "char", "int8", 4)
U4 = DataType("u4", "uint4", "uchar", "uint8", 4)
U8 = DataType("u8", "uint8", "uchar", "uint8", 8)
WORD = DataType("u", "uint32", "uint", "uint32", 32)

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
        F8: ("10", "fp8", "e4m3", "float8_e4m3fn"),
        B8: ("11", "bf8", "e5m2", "float8_e5m2"),
        **dict.fromkeys((I4, U4, U8), ()),
    }.items()
    for spelling in (data_type.letter, data_type.name, *others)
}


@dataclass(frozen=True)
class Precision:
    """The formats of A, of B, of C and D, and of alpha, beta and the accumulators."""

    label: str
    tag: str  # in a problem type's name; {} stands for the mark of UseBeta
    a: DataType
    b: DataType
    output: DataType
    compute: DataType
    tf32x3: bool = False  # single-precision inputs may be multiplied as two TF32 parts each

    def __hash__(self) -> int:
        return hash(self.label)

    def of(self, operand: str) -> DataType:
        return self.a if operand == "a" else self.b if operand == "b" else self.output

    @property
    def input(self) -> DataType:
        """For code that needs A and B to have one format."""
        if self.a is not self.b and self.a != self.b:
            raise ValueError(f"in {self.label}, A is {self.a.name} but B is {self.b.name}")
        return self.a

    @cached_property
    def stored_input(self) -> DataType:
        """For code that only moves inputs: either kind of FP8, or what codes are widened to."""
        return self.a if self.is_fp8 else self.b if self.a in CODES else self.input

    @cached_property
    def is_fp8(self) -> bool:
        return {self.a, self.b} <= {F8, B8}

    @property
    def widened(self) -> "Precision":
        """The plain precision whose one input format holds both A and B."""
        if self in PRECISIONS or self.a.bits == self.b.bits > 8:
            return self
        wider = max(self.a, self.b, key=lambda each: each.bits)
        wider = wider if wider.bits > 8 else self.output if self.narrow_output else F16
        return precision_of(wider, wider, self.output)

    @property
    def is_complex(self) -> bool:
        return self.compute.is_complex

    @property
    def of_parts(self) -> "Precision":
        """That of complex data taken as pairs of real numbers."""
        return {"c": SINGLE, "z": DOUBLE}.get(self.label, self)

    @property
    def narrow_input(self) -> bool:
        return min(self.a.bits, self.b.bits) < self.compute.bits

    @property
    def narrow_output(self) -> bool:
        return self.output.bits < self.compute.bits


SINGLE = Precision("s", "S{}", F32, F32, F32, F32)
DOUBLE = Precision("d", "D{}", F64, F64, F64, F64)
TF32X3 = Precision("s-split", "S{}_Split", F32, F32, F32, F32, tf32x3=True)
XSS = Precision("x", "X{}", TF32, TF32, F32, F32)
HHH = Precision("h", "H{}", F16, F16, F16, F32)  # summed in single, which Tensile's HHH allows
HHS = Precision("hhs", "HHS_{}H", F16, F16, F16, F32)
HSS = Precision("hss", "HSS_{}H", F16, F16, F32, F32)
BBS = Precision("bbs", "BBS_{}H", BF16, BF16, BF16, F32)
BSS = Precision("bss", "BSS_{}H", BF16, BF16, F32, F32)
I8II = Precision("i8", "I8II_{}H", I8, I8, I32, I32)
COMPLEX = Precision("c", "C{}", C32, C32, C32, C32)
DOUBLE_COMPLEX = Precision("z", "Z{}", C64, C64, C64, C64)

REAL_PRECISIONS = (SINGLE, DOUBLE, TF32X3, XSS, HHH, HHS, HSS, BBS, BSS, I8II)
PRECISIONS = (*REAL_PRECISIONS, COMPLEX, DOUBLE_COMPLEX)


@cache
def precision_of(a: DataType, b: DataType, output: DataType) -> Precision:
    """With sums in single precision."""
    for each in (SINGLE, HHS, HSS, BBS, BSS):
        if (each.a, each.b, each.output) == (a, b, output):
            return each
    tag = f"{a.letter}{b.letter}_{output.letter}S_{{}}H".upper()
    return Precision(f"{a.letter}-{b.letter}-{output.letter}", tag, a, b, output, F32)


def _mixed() -> Iterator[Precision]:
    """For a pair of inputs, the usual output comes first."""
    for a, b in (*itertools.product((F8, B8), repeat=2), (I8, I8)):
        yield from (precision_of(a, b, output) for output in (F32, F16, BF16))
    for narrow, wide in itertools.product((F8, B8, I8, F16, BF16), (F16, BF16, F32)):
        for output in dict.fromkeys((wide, F32)) if narrow.bits < wide.bits else ():
            yield from (precision_of(narrow, wide, output), precision_of(wide, narrow, output))


MIXED_PRECISIONS = tuple(_mixed())
CODES = I4, U4, I8, U8
PACKED_PRECISIONS = (
    *(SINGLE, DOUBLE, HHS, BBS),
    *(precision_of(a, F32, F32) for a in (F16, BF16)),
    *(precision_of(a, b, b) for a in (*CODES, F8, B8) for b in (F16, BF16, F32)),
)
EVERY_PRECISION = tuple(dict.fromkeys((*PRECISIONS, *MIXED_PRECISIONS, *PACKED_PRECISIONS)))
