"""`ProblemType`: from Tensile's type keys to one precision."""

from tuner.config.document import Place
from tuner.config.schema import ProblemTypeSection
from tuner.gemm.datatypes import (
    BBS,
    BSS,
    COMPLEX,
    DOUBLE,
    DOUBLE_COMPLEX,
    HHH,
    HHS,
    HSS,
    I8II,
    SINGLE,
    SPLIT,
    XSS,
)
from tuner.gemm.problem_type import ProblemType

# By DataType, DestDataType and ComputeDataType. A key left out takes the first that fits.
_COMBINATIONS = {
    ("s", "s", "s"): SINGLE,
    ("d", "d", "d"): DOUBLE,
    ("x", "s", "s"): XSS,
    ("h", "h", "h"): HHH,
    ("h", "h", "s"): HHS,
    ("h", "s", "s"): HSS,
    ("b", "b", "s"): BBS,
    ("b", "s", "s"): BSS,
    ("i8", "i", "i"): I8II,
    ("c", "c", "c"): COMPLEX,
    ("z", "z", "z"): DOUBLE_COMPLEX,
}


def read_problem_type(data: object, place: Place, batched_by_default: bool) -> ProblemType:
    given = ProblemTypeSection.read(data, place, "the problem type")
    compute = given.ComputeDataType
    if given.HighPrecisionAccumulate and given.DataType in "hb" and compute in (None, "h", "b"):
        compute = "s"
    wanted = (given.DataType, given.DestDataType, compute)
    fitting = [
        precision
        for letters, precision in _COMBINATIONS.items()
        if all(w in (None, letter) for w, letter in zip(wanted, letters, strict=True))
    ]
    if not fitting:
        raise place["DataType"].error(
            "DataType, DestDataType and ComputeDataType do not go together. Use "
            f"{', '.join('/'.join(letters) for letters in _COMBINATIONS)}."
        )
    if given.SplitPrecision and fitting[0] != SINGLE:
        raise place["SplitPrecision"].error("SplitPrecision needs DataType: s.")
    precision = SPLIT if given.SplitPrecision else fitting[0]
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
