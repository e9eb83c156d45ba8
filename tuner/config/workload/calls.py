"""One call, as a log line or a table's row gives it, turned into a problem."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import Any

from tuner.config.problem_type import find_precision
from tuner.config.schema import MAX_SCALAR
from tuner.config.section import show
from tuner.config.workload.orientation import (
    named_layout,
    named_transposes,
    opposite,
    transpose_letter,
)
from tuner.gemm.datatypes import (
    DATA_TYPES,
    EVERY_PRECISION,
    PRECISIONS,
    SINGLE,
    XSS,
    Precision,
)
from tuner.gemm.packing import Packing
from tuner.gemm.problem import MATRICES, Problem, scalar
from tuner.gemm.problem_type import ACTIVATIONS, BIASES, SCALINGS, ProblemType

Fields = Mapping[str, str]  # by the names below. A flag with no value has empty text

SIZES = ("m", "n", "k")

# What makes a call more than a GEMM with scales, a bias and an activation.
_EXTRAS = {
    **{f"scale{x}": f"scaling of {x.upper()}" for x in "cde"},
    "scalealphavector": "a vector of alphas",
    "gradient": "a gradient",
    "usee": "an auxiliary output",
    "amaxd": "the largest value of D",
    "groupedgemm": "a grouped GEMM",
    **{f"swizzle{x}": f"a swizzled {x.upper()}" for x in "ab"},
}

# Each field, then what logs and tables also call it.
_SPELLINGS = (
    *(f"{size} size{size}" for size in "mnk"),
    "batch batchcount batchsize batchnum batches b",
    "count callcount calls counts numcalls ncalls frequency occurrences",
    *(f"trans{x} transpose{x} {x}transpose {x}trans t{x} {x}t op{x}" for x in "ab"),
    "transposes trans transpose",
    "type r precision datatype dtype",
    *(f"type{x} {x}type" for x in "abc"),
    "typed destdatatype outdtype outputtype",
    "computetype computedatatype",
    "function f rocblasfunction operationkind",
    "bias biasvector",
    "biasstride stridebias",
    "biastype biasdatatype",
    *("scalea", "scaleb", "scaleab usescaleab"),
    "layout",
    "activation activationtype",
    *(f"{prefix}{x}" for prefix in ("ld", "stride") for x in MATRICES),
    *("alpha", "alphai", "beta", "betai", "biassource", "mathmode", *_EXTRAS),
    "swizzleb bpreshuffle",
)
_FIELDS = {other: line.split()[0] for line in _SPELLINGS for other in line.split()}

# A flag with no value is a scalar. The numbers are hipblaslt-bench's.
_SCALINGS = dict.fromkeys(("", "1", "true", "yes", "scalar"), 1) | {"2": 2, "vector": 2}

_OFF = ("0", "false", "none", "no")

_PREFIX = "(?:rocblas_|cblas_|cublas|hipblas|clblast)?"
_GEMM = "gemm(?:_?strided)?(?:_?batched)?(?:_?ex)?(?:_64)?"
TYPED_FUNCTION = f"{_PREFIX}[hsdcz]{_GEMM}"
_FUNCTION = re.compile(f"matmul|{_PREFIX}([hsdcz]?){_GEMM}")
_LETTERS = {name: each.letter for name, each in DATA_TYPES.items() if not name.isdigit()}
_LETTERS |= {"s8": "i8", "s32": "i", "fe4m3": _LETTERS["e4m3"], "fe5m2": _LETTERS["e5m2"]}
_LETTERS |= dict.fromkeys(("f32_c", "cf32", "cfloat", "complex<float>"), "c")
_LETTERS |= dict.fromkeys(("f64_c", "cf64", "cdouble", "complex<double>"), "z")
_LABELS = {each.label: each for each in EVERY_PRECISION}


@lru_cache(1024)
def field_name(word: str) -> str | None:
    """Case, punctuation, a remark in brackets and hipblaslt-bench's `[0]:` do not matter."""
    if (word := word.strip().lower()) == "d_type":  # D's type, while dtype is that of all
        return "typed"
    return _FIELDS.get(re.sub(r"^\[\d+\]:|\(.*|\[.*|[^a-z0-9]", "", word))


def _letter(name: str) -> str | None:
    plain = re.sub(r"^(c_|\w+\.|\w+::)|_r$", "", name.lower())
    if cuda := re.fullmatch(r"(?:cuda|hip)_([rc])_(\d+)([a-z]+)", plain):
        plain = cuda[3] + cuda[2] + "_c" * (cuda[1] == "c")
    return _LETTERS.get(plain)


def named_precision(name: str) -> Precision:
    """By its label, or by the type of its inputs."""
    if precision := _LABELS.get(name.lower()) or find_precision(_letter(name) or "", None, None):
        return precision
    usual = ", ".join(each.label for each in PRECISIONS)
    raise ValueError(f"the type {show(name)} is not supported. Use {usual} or f8")


@dataclass
class CallReader:
    """It has the user's options, for calls that leave those things out."""

    precision: Precision | None = None
    transposes: str | None = None
    is_row_major: bool = False
    usual_transposes: str = "NN"
    assumed: set[str] = field(default_factory=set)  # what some call has left out
    remarks: set[str] = field(default_factory=set)

    def read(self, fields: Fields) -> tuple[Problem, int]:
        """With its count. A `ValueError` says why it cannot be tuned."""
        if not (function := _FUNCTION.fullmatch(fields.get("function", "gemm").lower())):
            raise ValueError(f"{show(fields['function'])} is not a supported GEMM")
        for name, extra in _EXTRAS.items():
            if _is_on(fields, name):
                raise ValueError(f"it asks for {extra}, which is not supported")
        m, n, k = (_whole(fields, name) for name in SIZES)
        batch, count = (_whole(fields, name, 1) for name in ("batch", "count"))
        if not (m and n and batch and count):
            raise ValueError("a size or the count is 0, so there is nothing to tune")
        if batch > 1 and _is_on(fields, "bias") and _whole(fields, "biasstride", 0):
            raise ValueError("it asks for a bias for each batch, which is not supported")
        layout = self._layout(fields)
        given = {"type": function[1]} if function[1] else {}
        given |= {**fields, **{f"trans{x}": self._transpose(fields, x, layout) for x in "ab"}}
        given |= self._input_types(given)
        if layout == "row":
            m, n, given = n, m, {opposite(name): text for name, text in given.items()}
            given["bias"] = opposite(given.get("bias", "none").lower())
        of = self._type(given, batch > 1)
        figures = _figures(given, batch) | self._scalars(given, of)
        try:
            return Problem.of(of, m, n, k, batch, **figures), count
        except ValueError as error:
            swapped = "with A and B swapped to make it column-major, " * (layout == "row")
            raise ValueError(f"{swapped}{error}") from None

    def _type(self, fields: Fields, batched: bool) -> ProblemType:
        precision = self._precision(fields)
        a, b = fields["transa"], fields["transb"]
        conjugate_a, conjugate_b = (x in "CR" and precision.is_complex for x in (a, b))
        (bias, activation), packing = _fused(fields), fields.get("packing")
        if _scaling(fields) and precision.compute.is_integer:
            raise ValueError("it asks for scales with an int32 result, which is not supported")
        return ProblemType(
            precision,
            a in "TC",
            b in "TC",
            batched,
            True,
            conjugate_a,
            conjugate_b,
            bias,
            activation,
            bool(bias) and precision.narrow_output and _letter(fields.get("biastype", "")) == "s",
            _scaling(fields),
            Packing.named(packing) if packing else None,
        )

    def _layout(self, fields: Fields) -> str:
        """That of the result."""
        if given := fields.get("layoutd") or fields.get("layoutc") or fields.get("layout"):
            return named_layout(given)
        self.assumed.add("layout")
        return "row" if self.is_row_major else "column"

    def _transpose(self, fields: Fields, x: str, layout: str) -> str:
        i, own = "ab".index(x), fields.get(f"layout{x}")
        is_flipped = bool(own and named_layout(own) != layout)
        if given := fields.get(f"trans{x}"):
            if not (letter := transpose_letter(given)):
                raise ValueError(f"the transpose of {x.upper()} is {show(given)}, not N, T or C")
        elif both := fields.get("transposes"):
            letter = named_transposes(both)[i]
        elif own:
            letter = "N"
        elif not self.transposes and {f"trans{x}", f"layout{x}", "transposes"} & fields.keys():
            raise ValueError("its transposes are blank. Fill them in, or give --transposes")
        else:
            self.assumed.add("transposes")
            letter = (self.transposes or self.usual_transposes)[i]
        return "TNCR"["NTRC".index(letter)] if is_flipped else letter

    def _input_types(self, fields: Fields) -> Fields:
        """A's and B's, if either is given or they differ."""
        if a := fields.get("typea"):
            return {"typeb": fields.get("typeb") or a}
        if b := fields.get("typeb"):
            both = named_precision(name) if (name := fields.get("type")) else self.precision
            return {"typea": both.a.name if both else b}
        of = _LABELS.get(fields.get("type", "").lower()) if fields.get("type") else self.precision
        if of and of.a != of.b and not fields.get("packing"):
            return {
                "typea": of.a.name,
                "typeb": of.b.name,
                "typed": fields.get("typed") or of.output.name,
            }
        return {}

    def _precision(self, fields: Fields) -> Precision:
        keys = (*(f"type{x}" for x in MATRICES), "computetype")
        names = {key: fields[key] for key in keys if fields.get(key)}
        scaling = _scaling(fields)
        if "typea" in names:
            base = _mixed(names, ("", ""), scaling)
        else:
            if not (name := fields.get("type")):
                if not self.precision and {"type", "typea", "typeb"} & fields.keys():
                    raise ValueError("its type is blank. Fill it in, or give --type")
                self.assumed.add("type")
            base = named_precision(name) if name else self.precision or SINGLE
            try:
                if names:
                    base = _mixed(names, (base.a.letter, base.b.letter), scaling)
            except ValueError:
                if name or self.precision:
                    raise
                raise ValueError("it does not give its inputs' type. Give --type") from None
        return XSS if base == SINGLE and fields.get("mathmode") == "1" else base

    def _scalars(self, fields: Fields, of: ProblemType) -> dict[str, Any]:
        values = {"alpha": _scalar(fields, "alpha", "1"), "beta": _scalar(fields, "beta", "0")}
        if of.precision.compute.is_integer and fields.get("library") == "rocblas":
            whole = {name: value - math.modf(value.real)[0] for name, value in values.items()}
            if whole != values:
                self.remarks.add("alpha and beta of int8 calls lose their fractions, as in rocBLAS")
            return whole
        return values


def _mixed(names: Fields, usual_inputs: tuple[str, str], scaling: str) -> Precision:
    letters = {key: _letter(name) for key, name in names.items()}
    if letters.get("typea") == "x":  # CUTLASS calls the 32 bits of such a product's result TF32
        letters |= {key: "s" for key in ("typec", "typed") if letters.get(key) == "x"}
    a, b = letters.get("typea", usual_inputs[0]), letters.get("typeb", usual_inputs[1])
    dest, compute = letters.get("typed", letters.get("typec")), letters.get("computetype")
    if (a, b, compute) == ("s", "s", "x"):
        a, b, compute = "x", "x", "s"
    if (a, compute) in (("c", "s"), ("z", "d")):  # hipBLASLt names the type of the parts
        compute = a
    if scaling and compute == "i" and dest != "i":
        compute = "s"
    is_known = a and b and letters.get("typec", dest) == dest and all(letters.values())
    if is_known and (found := find_precision(str(a), dest, compute, str(b))):
        return found
    raise ValueError(f"the types {show('/'.join(dict.fromkeys(names.values())))} are not supported")


def _scaling(fields: Fields) -> str:
    """The more general of A's and B's."""
    given = [fields[x].lower() for x in ("scalea", "scaleb", "scaleab") if _is_on(fields, x)]
    if not _SCALINGS.keys() >= {*given}:
        raise ValueError("it asks for a scale for each block of A or B, which is not supported")
    return ("", *SCALINGS)[max(map(_SCALINGS.__getitem__, given), default=0)]


def _is_on(fields: Fields, name: str) -> bool:
    return fields.get(name, "0").lower() not in _OFF


def _fused(fields: Fields) -> tuple[str, str]:
    """Unless it says otherwise, a bias has a value for each row of D, as a linear layer's does."""
    bias = activation = ""
    if _is_on(fields, "bias"):
        bias = fields["bias"].lower()
        if bias in ("", "1", "true", "yes"):
            bias = "row"
        if bias not in BIASES or fields.get("biassource", "d").lower() not in ("d", ""):
            raise ValueError("its bias is not one value for each row or column of D")
    if _is_on(fields, "activation"):
        activation = fields["activation"].lower().replace("swish", "silu")
        if activation not in ("", *ACTIVATIONS):
            raise ValueError(f"the activation {show(activation)} is not supported")
    return bias, activation


def _whole(fields: Fields, name: str, default: int | None = None) -> int:
    if not (text := fields.get(name)):
        if default is None:
            raise ValueError(f"it gives no {name.upper()}")
        return default
    with suppress(InvalidOperation):
        if 0 <= (number := Decimal(text)) < 2**62 and number == int(number):
            return int(number)
    raise ValueError(f"{name.upper()} is {show(text)}, not a whole number from 0 to 2^62")


def _figures(fields: Fields, batch: int) -> dict[str, int]:
    """D lies as C does unless it is described. Only an input can have a stride of 0."""
    figures = {f"ld{x}": _whole(fields, f"ld{x}", -1) for x in MATRICES}
    if batch > 1:
        figures |= {f"stride_{x}": _whole(fields, f"stride{x}", -1) for x in MATRICES}
    if figures["ldd"] == -1:
        figures["ldd"] = figures["ldc"]
        if figures.get("stride_d") == -1:
            figures["stride_d"] = figures["stride_c"]
    shareable = ("stride_a", "stride_b", "stride_c")
    return {name: n for name, n in figures.items() if n > 0 or (n == 0 and name in shareable)}


def _scalar(fields: Fields, name: str, default: str) -> complex:
    """A complex one may be 1+2j or 1+2i, CUTLASS's 1+i2, or rocBLAS's (1: 2)."""
    text = fields.get(name) or default
    parts = re.split(r":|\+i(?=[-\d])", re.sub(r"i$", "j", text.strip("()")), maxsplit=1)
    try:
        real, imaginary, *_ = map(complex, [*parts, fields.get(f"{name}i") or "0"])
    except ValueError:
        raise ValueError(f"{name} is {show(text)}, not a number") from None
    value = scalar(real + 1j * imaginary)
    if not abs(value.real) <= MAX_SCALAR >= abs(value.imag):
        raise ValueError(f"{name} is not within {MAX_SCALAR:g} of 0")
    return value
