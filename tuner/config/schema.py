"""The keys of a config."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator

from tuner.config.section import Section, Whole, one_of
from tuner.config.tensile.names import OTHER_TYPES
from tuner.device.sustained import Sensing
from tuner.families import FAMILIES
from tuner.families.custom_kernel import IDENTIFIER
from tuner.gemm.datatypes import DATA_TYPES
from tuner.gemm.packing import BLOCKS
from tuner.gemm.problem import MAX_SIZE, scalar
from tuner.gemm.problem_type import ACTIVATIONS, BIASES, SCALINGS

Size = Annotated[Whole, Field(ge=0, le=MAX_SIZE)]
Elements = Annotated[Whole, Field(ge=0, le=2**62)]
Repeats = Annotated[int, Field(ge=1, le=10**6)]
FamilyName = Annotated[str, one_of(*FAMILIES, "custom")]
Metric = Literal["DeviceEfficiency", "CUEfficiency"]

Goal = Annotated[Literal["time", "energy"], one_of("time", "energy")]
CacheState = Annotated[Literal["warm", "cold"], one_of("warm", "cold")]

# Tensile's names for an A and a B of different types.
_PAIRS = dict.fromkeys(("f8b8", "12"), ("f8", "b8")) | dict.fromkeys(("b8f8", "13"), ("b8", "f8"))

_MAX_EXPRESSIONS = 100
MAX_SCALAR = 1e20
SENSING_S = 0.1, 3600  # the limits of a window and of a lag

# Tensile's fill codes for alpha and beta. A random one (3, 16) takes the same path as 2.
SCALAR_CODES = {0: 0.0, 1: 1.0, 2: 2.0, 3: 2.0, 16: 2.0, 17: -1.0}


def parse_duration(value: object) -> float:
    """Seconds, from a number or from text such as 90s, 5m or 1.5h."""
    match = re.fullmatch(r"(\d{1,9}\.?\d*|\.\d+) *(ms|s|sec|m|min|h|)", str(value).strip().lower())
    if not match or not float(match[1]):
        raise ValueError("Give a time above zero, such as 90s, 5m or 1.5h")
    return float(match[1]) * {"ms": 1e-3, "m": 60, "min": 60, "h": 3600}.get(match[2], 1)


def _data_type(value: object) -> str:
    if (name := str(value).lower()) not in DATA_TYPES:
        other = f"There are no kernels for {OTHER_TYPES[name]}. " if name in OTHER_TYPES else ""
        raise ValueError(
            f"{other}Use s (single), d (double), h (half), b (bfloat16), x (TF32), i8 (int8), "
            "f8 or b8 (FP8), c (complex single) or z (complex double)"
        )
    return DATA_TYPES[name].letter


def _input_types(value: object) -> tuple[str, str]:
    pair = _PAIRS.get(str(value).lower(), (value, value))
    return _data_type(pair[0]), _data_type(pair[1])


def _scaling(value: object) -> object:
    return {"true": "scalar", "false": None, "none": None, "": None}.get(str(value).lower(), value)


def _block(value: object) -> int:
    if (text := str(value).lower()) not in ("row", *map(str, BLOCKS)):
        raise ValueError(f"Use {', '.join(map(str, BLOCKS))}, or row")
    return 0 if text == "row" else int(text)


def _transpose(value: object) -> object:
    return {"n": False, "t": True}.get(str(value).lower(), value)


def _scalar(value: object) -> complex:
    try:
        number = scalar(str(value).replace(" ", "").lower().replace("i", "j"))
    except ValueError:
        raise ValueError("Give a finite number, such as 0.5 or, for a complex type, 1+2j") from None
    if not abs(number.real) <= MAX_SCALAR >= abs(number.imag):
        raise ValueError(f"The limit is {MAX_SCALAR:g} either way")
    return number


def _none(value: object) -> object:
    return None if str(value).lower() in ("none", "false") else value


def _scalar_code(value: object) -> object:
    if not isinstance(value, int) or value not in SCALAR_CODES:
        raise ValueError(
            "It is a fill code: 0, 1, 2, 3 or 16 for random, or 17 for -1. Alpha and Beta take any "
            "value"
        )
    return int(value)


def _removed_step(value: object) -> None:
    if value:
        raise ValueError("Tensile removed this step. Move its values to ForkParameters")


def _no_assembly(value: object) -> None:
    if value:
        raise ValueError("Kernels in AMD assembly are not supported. CustomKernel takes OpenCL C")


def _texts(value: object) -> object:
    """One value may stand for a list of it."""
    items = value if isinstance(value, list) else [] if value is None else [value]
    if not all(type(item) in (str, int) for item in items):
        raise ValueError("Give a list of whole numbers and expressions")
    if len(items) > _MAX_EXPRESSIONS:
        raise ValueError(f"The limit is {_MAX_EXPRESSIONS} items")
    return tuple(map(str, items))


def _identifier(value: object) -> object:
    if not (isinstance(value, str) and IDENTIFIER.fullmatch(value)):
        raise ValueError("Give the name of the kernel function")
    return value


Scalar = Annotated[Any, PlainValidator(_scalar)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_texts)]
TypeLetter = Annotated[str, BeforeValidator(_data_type)]
Transpose = Annotated[bool, BeforeValidator(_transpose)]
ScalarCode = Annotated[int, BeforeValidator(_scalar_code)]
SensingTime = Annotated[
    float, BeforeValidator(parse_duration), Field(ge=SENSING_S[0], le=SENSING_S[1])
]
Removed = Annotated[None, BeforeValidator(_removed_step)]


class ProblemTypeSection(Section):
    DataType: Annotated[tuple[str, str], BeforeValidator(_input_types)]
    TransposeA: Transpose = False
    TransposeB: Transpose = True
    Batched: bool | None = None
    UseBeta: bool = True
    OperationType: Annotated[str, one_of("GEMM")] = "GEMM"
    DestDataType: TypeLetter | None = None
    ComputeDataType: TypeLetter | None = None
    DataTypeA: TypeLetter | None = None
    DataTypeB: TypeLetter | None = None
    BiasDataType: TypeLetter | None = None
    UseScaleAB: Annotated[Annotated[str, one_of(*SCALINGS)] | None, BeforeValidator(_scaling)] = (
        None
    )
    PackWeights: bool | None = None
    BlockSize: Annotated[int, BeforeValidator(_block)] | None = None
    BlockScaleType: TypeLetter = "h"
    BlockOffsets: bool = False
    StridedBatched: bool = True
    HighPrecisionAccumulate: bool = False
    SplitPrecision: bool = False
    Bias: Annotated[Annotated[str, one_of(*BIASES)] | None, BeforeValidator(_none)] = None
    Activation: Annotated[Annotated[str, one_of(*ACTIVATIONS)] | None, BeforeValidator(_none)] = (
        None
    )
    # These mean nothing for real types.
    ComplexConjugateA: bool = False
    ComplexConjugateB: bool = False


class GlobalSection(Section):
    """As in Tensile, other keys are only remarked on."""

    model_config = ConfigDict(extra="allow")

    NumWarmups: Annotated[int, Field(ge=0, le=10**6)] | None = None
    EnqueuesPerSync: Repeats = 1
    SyncsPerBenchmark: Repeats | None = None
    NumBenchmarks: Annotated[int, Field(ge=1, le=1000)] = 1
    CSVExportWinner: bool = True
    CSVMergeSameProblemID: bool = True
    PerformanceMetric: Annotated[Metric, one_of("DeviceEfficiency", "CUEfficiency")] = (
        "DeviceEfficiency"
    )
    HardwareMonitor: bool = True
    SortProblems: bool = False
    DataInitTypeAlpha: ScalarCode | None = None
    DataInitTypeBeta: ScalarCode | None = None
    DataInitTypeAB: Any = None
    DataInitTypeA: Any = None
    DataInitTypeB: Any = None
    DataInitTypeC: Any = None
    BufferOffsetA: Elements = 0
    BufferOffsetB: Elements = 0
    BufferOffsetC: Elements = 0
    BufferOffsetD: Elements = 0


class SearchSection(Section):
    Strategy: Annotated[str, one_of("auto", "exhaustive", "random", "guided")] = "auto"
    Objective: Goal | None = None
    Prune: bool | None = None
    Budget: Annotated[float, BeforeValidator(parse_duration)] | None = None


class SensorsSection(Section):
    Trials: Annotated[Literal["winners", "all"], one_of("winners", "all")] | None = None
    Window: SensingTime = Sensing.window_s
    Lag: SensingTime | None = None


class CustomKernelSection(Section):
    Source: str
    Name: Annotated[str, BeforeValidator(_identifier)]
    Arguments: Texts
    GlobalSize: Texts
    LocalSize: Texts = ()
    Restrictions: Texts = ()
    Options: Texts = ()
    Deterministic: bool = True


class SpaceKeys(Section):
    CustomKernel: Any = None
    ForkParameters: Any = None
    BenchmarkCommonParameters: Any = None
    Family: FamilyName | None = None
    GroupForkParameters: Any = None  # Tensile does not read it either
    InternalSupportParams: Any = None  # TensileLite's, for its CustomKernels
    CustomKernels: Annotated[None, BeforeValidator(_no_assembly)] = None


class GroupSection(SpaceKeys):
    BenchmarkFinalParameters: list[Any] | None = None
    InitialSolutionParameters: Removed = None
    BenchmarkForkParameters: Removed = None
    JoinParameters: Removed = None
    BenchmarkJoinParameters: Removed = None


class FinalSection(Section):
    ProblemSizes: Any


class ConfigSection(SpaceKeys):
    ProblemType: Any = None
    ProblemSizes: Any = None
    BenchmarkProblems: list[list[Any]] | None = None
    GlobalParameters: Any = None
    Search: Any = None
    Sensors: Any = None
    Objective: Goal | None = None
    Cache: CacheState | None = None
    FitDevice: bool = False
    Alpha: Scalar | None = None
    Beta: Scalar | None = None
    # Tensile's later stages. library.yaml is always written.
    LibraryLogic: Any = None
    LibraryClient: Any = None
    TestParameters: Any = None

    @classmethod
    def home_of(cls, key: str) -> str | None:
        homes: dict[str, type[Section]] = {
            "GlobalParameters": GlobalSection,
            "Search": SearchSection,
            "Sensors": SensorsSection,
            "ProblemType": ProblemTypeSection,
            "CustomKernel": CustomKernelSection,
        }
        for name, section in homes.items():
            if key.lower() in map(str.lower, section.model_fields):
                return f"It belongs under {name}."
        return None


class NamedSize(Section):
    M: Size
    N: Size
    K: Size
    Batch: Size = 1
    Count: Annotated[Whole, Field(ge=1)] = 1
    LDA: Size | None = None
    LDB: Size | None = None
    LDC: Size | None = None
    LDD: Size | None = None
    StrideA: Elements | None = None
    StrideB: Elements | None = None
    StrideC: Elements | None = None
    StrideD: Elements | None = None
    Alpha: Scalar | None = None
    Beta: Scalar | None = None


Strides = list[Annotated[Whole, Field(ge=-1, le=2**62)]]


class StridedSize(Section):
    sizes: list[Whole]
    count: Annotated[Whole, Field(ge=1)] = 1
    stridesA: Strides = Field(default=[])
    stridesB: Strides = Field(default=[])
    stridesC: Strides = Field(default=[])
    stridesD: Strides = Field(default=[])
