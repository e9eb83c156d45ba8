"""`ProblemType`: from Tensile's type keys to one precision."""

import re

from tuner.config.document import Place
from tuner.config.schema import ProblemTypeSection
from tuner.config.section import spelling
from tuner.config.tensile.names import TYPE_DERIVED, TYPE_EXTRAS
from tuner.gemm.datatypes import HHH, PRECISIONS, SINGLE, TF32X3, Precision
from tuner.gemm.problem_type import ProblemType

# By DataType, DestDataType and ComputeDataType. A key left out takes the first that fits.
COMBINATIONS = {
    (each.input.letter, each.output.letter, "h" if each == HHH else each.compute.letter): each
    for each in PRECISIONS
    if each != TF32X3
}


def find_precision(data: str, dest: str | None, compute: str | None) -> Precision | None:
    """By the types' letters."""
    wanted = data, dest, compute
    for letters, precision in COMBINATIONS.items():
        if all(w in (None, letter) for w, letter in zip(wanted, letters, strict=True)):
            return precision
    return None


def _of_a_plain_gemm(data: object, place: Place) -> object:
    """Without Tensile's other keys. Those that would make it something else are refused."""
    if not isinstance(data, dict):
        return data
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
    compute = given.ComputeDataType
    if given.HighPrecisionAccumulate and given.DataType in "hb" and compute in (None, "h", "b"):
        compute = "s"
    if not (plain := find_precision(given.DataType, given.DestDataType, compute)):
        raise place["DataType"].error(
            "DataType, DestDataType and ComputeDataType do not go together. Use "
            f"{', '.join('/'.join(letters) for letters in COMBINATIONS)}."
        )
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
            given.TransposeA,
            given.TransposeB,
            batched_by_default if given.Batched is None else given.Batched,
            given.UseBeta,
            given.ComplexConjugateA and precision.is_complex,
            given.ComplexConjugateB and precision.is_complex,
            given.Bias or "",
            given.Activation or "",
        )
    except ValueError as error:
        raise place["Activation"].error(f"{error}.") from None
