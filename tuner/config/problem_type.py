"""`ProblemType`: from Tensile's type keys to one precision."""

import re

from tuner.config.document import Place
from tuner.config.schema import ProblemTypeSection
from tuner.config.section import spelling
from tuner.config.tensile.names import TYPE_DERIVED, TYPE_EXTRAS
from tuner.gemm.datatypes import (
    CODES,
    DATA_TYPES,
    F16,
    F32,
    HHH,
    I8,
    MIXED_PRECISIONS,
    PACKED_PRECISIONS,
    PRECISIONS,
    SINGLE,
    TF32X3,
    Precision,
)
from tuner.gemm.packing import Packing
from tuner.gemm.problem_type import ProblemType

_INPUT_KEYS = "DataType", "DataTypeA", "DataTypeB"

_COMBINATIONS = (
    "Use s/s/s, d/d/d, x/s/s, h/h/h, h/h/s, h/s/s, b/b/s, b/s/s, i8/i/i, c/c/c or z/z/z. FP8 and "
    "i8 also give s, h or b. FP8, i8, h or b may multiply a wider s, h or b, and then give that "
    "type or s."
)


def letters_of(precision: Precision) -> tuple[str, ...]:
    """As a config gives the types of A, of B, of D and of the sums."""
    compute = F16 if precision == HHH else precision.compute
    return tuple(each.letter for each in (precision.a, precision.b, precision.output, compute))


def find_precision(
    a: str, dest: str | None, compute: str | None, b: str = "", is_packed: bool = False
) -> Precision | None:
    """By the types' letters. One that is left out takes the first that fits."""
    b = b or a
    for each in PACKED_PRECISIONS if is_packed else (*PRECISIONS, *MIXED_PRECISIONS):
        pairs = zip((a, b, dest, compute), letters_of(each), strict=True)
        if all(given in (None, letter) for given, letter in pairs):
            return each
    return None


def _of_a_plain_gemm(data: object, place: Place) -> object:
    """Without Tensile's other keys. Those that would make it something else are refused."""
    if not isinstance(data, dict):
        return data
    inputs = {spelling(key, _INPUT_KEYS): value for key, value in data.items()}
    if inputs.keys() & _INPUT_KEYS == set(_INPUT_KEYS[1:]):
        data = {"DataType": inputs["DataTypeB"], **data}
    names = {key: spelling(key, ["OperationType", *TYPE_EXTRAS, *TYPE_DERIVED]) for key in data}
    for key, name in names.items():
        if name == "OperationType" and re.search("contraction|convolution", str(data[key]), re.I):
            raise place[key].error(f"OperationType {data[key]} is not supported. Use GEMM.")
    for key, name in names.items():
        is_default = name == "F32XdlMathOp" and str(data[key]).lower() in ("s", "single")
        if name in TYPE_EXTRAS and data[key] and not is_default:
            raise place[key].error(f"{name} is not supported. It {TYPE_EXTRAS[name]}.")
    return {k: data[k] for k, name in names.items() if name not in {*TYPE_EXTRAS, *TYPE_DERIVED}}


def read_problem_type(
    data: object, place: Place, batched_by_default: bool, notices: list[str]
) -> ProblemType:
    given = ProblemTypeSection.read(_of_a_plain_gemm(data, place), place, "the problem type")
    a, b = given.DataTypeA or given.DataType[0], given.DataTypeB or given.DataType[1]
    packing, compute = _packing(given, a, place), given.ComputeDataType
    is_wide = given.HighPrecisionAccumulate or packing or a != b
    if is_wide and b in ("h", "b") and compute in (None, "h", "b"):
        compute = "s"
    if given.UseScaleAB and a == "i8":
        compute = "s" if compute in (None, "i") else compute
    if not (plain := find_precision(a, given.DestDataType, compute, b, bool(packing))):
        packed = "Packed weights are A. B is s, h or b, and D has B's type."
        asked = {"A": a, "B": b, "D": given.DestDataType, "sums": compute}
        listed = ", ".join(f"{role} of {letter}" for role, letter in asked.items() if letter)
        raise place["DataType"].error(
            f"DataType, DestDataType and ComputeDataType do not go together: {listed}. "
            + (packed if packing or b in ("i4", "u4", "u8") else _COMBINATIONS)
        )
    if given.BiasDataType not in (None, plain.output.letter, "s" if plain.narrow_output else None):
        raise place["BiasDataType"].error("The bias has D's type, or s where D has 16 bits.")
    if not given.StridedBatched:
        notices.append(
            f"{place.path}: StridedBatched is false, but the kernels take no arrays of pointers. "
            "The same sizes are tuned with evenly spaced batches."
        )
    if given.SplitPrecision and plain != SINGLE:
        raise place["SplitPrecision"].error("SplitPrecision needs DataType: s.")
    precision = TF32X3 if given.SplitPrecision else plain
    try:
        return ProblemType(
            precision,
            # Packed weights have only one layout, so theirs need not be given.
            given.TransposeA or bool(packing and "TransposeA" not in given.model_fields_set),
            given.TransposeB and not (packing and "TransposeB" not in given.model_fields_set),
            batched_by_default if given.Batched is None else given.Batched,
            given.UseBeta,
            given.ComplexConjugateA and precision.is_complex,
            given.ComplexConjugateB and precision.is_complex,
            given.Bias or "",
            given.Activation or "",
            bool(given.Bias and given.BiasDataType not in (None, plain.output.letter)),
            given.UseScaleAB or "",
            packing,
        )
    except ValueError as error:
        key = "Activation" if str(given.Activation) in str(error) else "DataType"
        raise place[key].error(f"{error}.") from None


def _packing(given: ProblemTypeSection, a: str, place: Place) -> Packing | None:
    is_code = DATA_TYPES[a] in CODES and DATA_TYPES[a] != I8
    if given.BlockSize is None:
        if is_code or given.model_fields_set & {"BlockScaleType", "BlockOffsets"}:
            raise place["DataTypeA"].error("block-scaled weights need a BlockSize, such as 32.")
        return Packing() if given.PackWeights else None
    if given.PackWeights is False:
        raise place["PackWeights"].error("block-scaled weights are always packed.")
    if (scale := DATA_TYPES[given.BlockScaleType]) not in (F16, F32):
        raise place["BlockScaleType"].error("BlockScaleType is h or s.")
    return Packing(scale, given.BlockSize, given.BlockOffsets)
