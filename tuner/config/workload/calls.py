"""One call, as a log line or a table's row gives it, turned into a problem."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import Any

from tuner.config.problem_type import COMBINATIONS, find_precision
from tuner.config.schema import MAX_SCALAR
from tuner.config.section import show
from tuner.gemm.datatypes import DATA_TYPES, SINGLE, XSS, Precision
from tuner.gemm.problem import MATRICES, Problem, scalar
from tuner.gemm.problem_type import ACTIVATIONS, BIASES, ProblemType

Fields = Mapping[str, str]  # by the names below. A flag with no value has empty text

# What makes a call more than a GEMM with a bias and an activation.
_EXTRAS = {
    **{f"scale{x}": f"scaling of {x.upper()}" for x in (*MATRICES, "e")},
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
    "batch batchcount batchsize batches b",
    "count callcount calls counts numcalls ncalls frequency occurrences",
    *(f"trans{x} transpose{x} {x}transpose {x}trans t{x} {x}t op{x}" for x in "ab"),
    "transposes trans transpose",
    "type r precision datatype dtype",
    *(f"type{x} {x}type" for x in "abc"),
    "typed destdatatype outdtype outputtype",
    "computetype computedatatype",
    "function f rocblasfunction",
    "bias biasvector",
    "activation activationtype",
    *(f"{prefix}{x}" for prefix in ("ld", "stride") for x in MATRICES),
    *("alpha", "alphai", "beta", "betai", "biassource", "mathmode", *_EXTRAS),
)
_FIELDS = {other: line.split()[0] for line in _SPELLINGS for other in line.split()}

_OFF = ("0", "false", "none", "no")
TRANSPOSES = {
    **dict.fromkeys(("n", "no", "false", "0"), "N"),
    **dict.fromkeys(("t", "yes", "true", "1"), "T"),
    "c": "C",
}

_FUNCTION = re.compile(
    r"matmul|(?:rocblas_)?([hsdcz]?)gemm(?:_strided)?(?:_batched)?(?:_ex)?(?:_64)?"
)
_LETTERS = {name: each.letter for name, each in DATA_TYPES.items() if not name.isdigit()}
_LETTERS |= {"f32_c": "c", "f64_c": "z"}
_LABELS = {precision.label: precision for precision in COMBINATIONS.values()}


@lru_cache(1024)
def field_name(word: str) -> str | None:
    """Case, punctuation and a remark in brackets do not matter."""
    if (word := word.strip().lower()) == "d_type":  # D's type, while dtype is that of all
        return "typed"
    return _FIELDS.get(re.sub(r"\(.*|\[.*|[^a-z0-9]", "", word))


def _letter(name: str) -> str | None:
    plain = re.sub(r"^(c_|torch\.)|_r$", "", name.lower())
    return _LETTERS.get(plain)


def named_precision(name: str) -> Precision:
    """By its label, or by the type of its inputs."""
    if precision := _LABELS.get(name.lower()) or find_precision(_letter(name) or "", None, None):
        return precision
    raise ValueError(f"the type {show(name)} is not supported. Use {', '.join(_LABELS)}")


def named_transposes(text: str) -> str:
    if not re.fullmatch("[NTC]{2}", letters := text.upper()):
        raise ValueError(f"the transposes {show(text)} are not two of N, T and C, such as NT")
    return letters


@dataclass
class CallReader:
    """For calls that leave them out, it has a type and transposes, and notes which it has used."""

    precision: Precision = SINGLE
    transposes: str = "NN"
    assumed: set[str] = field(default_factory=set)

    def read(self, fields: Fields) -> tuple[Problem, int]:
        """With its count. A `ValueError` says why it cannot be tuned."""
        if not (function := _FUNCTION.fullmatch(fields.get("function", "gemm").lower())):
            raise ValueError(f"{show(fields['function'])} is not a supported GEMM")
        for name, extra in _EXTRAS.items():
            if _is_on(fields, name):
                raise ValueError(f"it asks for {extra}, which is not supported")
        m, n, k = (_whole(fields, name) for name in "mnk")
        batch, count = (_whole(fields, name, 1) for name in ("batch", "count"))
        if not (m and n and batch and count):
            raise ValueError("a size or the count is 0, so there is nothing to tune")
        of = self._type({"type": function[1], **fields} if function[1] else fields, batch > 1)
        problem = Problem.of(of, m, n, k, batch, **_layout(fields, batch), **_scalars(fields))
        return problem, count

    def _type(self, fields: Fields, batched: bool) -> ProblemType:
        precision = self._precision(fields)
        a, b = (self._transpose(fields, i) for i in range(2))
        conjugate_a, conjugate_b = (x == "C" and precision.is_complex for x in (a, b))
        return ProblemType(
            precision, a != "N", b != "N", batched, True, conjugate_a, conjugate_b, *_fused(fields)
        )

    def _transpose(self, fields: Fields, i: int) -> str:
        if given := fields.get(f"trans{'ab'[i]}"):
            if given.lower() not in TRANSPOSES:
                raise ValueError(f"the transpose of {'AB'[i]} is {show(given)}, not N, T or C")
            return TRANSPOSES[given.lower()]
        if both := fields.get("transposes"):
            return named_transposes(both)[i]
        self.assumed.add("transposes")
        return self.transposes[i]

    def _precision(self, fields: Fields) -> Precision:
        keys = (*(f"type{x}" for x in MATRICES), "computetype")
        names = {key: fields[key] for key in keys if fields.get(key)}
        if "typea" in names:
            base = _mixed(names, "")
        else:
            if not (name := fields.get("type")):
                self.assumed.add("type")
            base = named_precision(name) if name else self.precision
            base = _mixed(names, base.input.letter) if names else base
        return XSS if base == SINGLE and fields.get("mathmode") == "1" else base


def _mixed(names: Fields, default_input: str) -> Precision:
    letters = {key: _letter(name) for key, name in names.items()}
    data = letters.get("typea", default_input)
    dest, compute = letters.get("typed", letters.get("typec")), letters.get("computetype")
    is_alike = letters.get("typeb", data) == data and letters.get("typec", dest) == dest
    if (data, compute) == ("s", "x"):
        data, compute = "x", "s"
    if (
        data
        and is_alike
        and all(letters.values())
        and (found := find_precision(data, dest, compute))
    ):
        return found
    raise ValueError(f"the types {show('/'.join(dict.fromkeys(names.values())))} are not supported")


def _is_on(fields: Fields, name: str) -> bool:
    return fields.get(name, "0").lower() not in _OFF


def _fused(fields: Fields) -> tuple[str, str]:
    """hipBLASLt's bias has a value for each row of D."""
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


def _layout(fields: Fields, batch: int) -> dict[str, int]:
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


def _scalars(fields: Fields) -> dict[str, Any]:
    values = {}
    for name, default in (("alpha", "1"), ("beta", "0")):
        texts = fields.get(name) or default, fields.get(f"{name}i") or "0"
        try:
            real, imaginary = map(complex, texts)
        except ValueError:
            raise ValueError(f"{name} is {show(texts[0])}, not a number") from None
        values[name] = value = scalar(real + 1j * imaginary)
        if not abs(value.real) <= MAX_SCALAR >= abs(value.imag):
            raise ValueError(f"{name} is not within {MAX_SCALAR:g} of 0")
    return values
