"""Problem types as a caller names them: in the words that a `Selection` prints, or fewer."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from tuner.errors import OperandError
from tuner.gemm.packing import Packing
from tuner.gemm.problem_type import ACTIVATIONS, BIASES, ProblemType
from tuner.library.request import named_precisions
from tuner.wording import brief

_WORDS = re.compile(
    r"(?P<precision>\S+)(?: (?P<transposes>[ntrc]{2}))?(?: (?P<packing>packed|block-\S+))?"
    r"(?: (?P<scaling>scalar|vector)-scales)?"
    r"(?: (?P<wide>single-)?(?P<bias>(?:(?:row|column)-)?bias))?"
    rf"(?: (?P<activation>{'|'.join(ACTIVATIONS)}))?"
)


def named_types(names: Any) -> list[ProblemType]:
    """Of one name or several. A NumPy type stands for its name."""
    several = isinstance(names, Iterable) and not isinstance(names, str | bytes | np.ndarray)
    return [of for name in (names if several else [names]) for of in _types(name)]


def _types(name: Any) -> list[ProblemType]:
    text = name.__name__ if isinstance(name, type) else str(name)
    if not (words := _WORDS.fullmatch(" ".join(text.lower().split()))):
        raise OperandError(
            f"{brief(repr(name), 80)} is not a problem type. Give a precision, then any "
            'transposes, bias and activation, as in "float16" or "bbs TN bias gelu".'
        )
    precision = named_precisions(words["precision"])[0]
    every = ["tn"] if words["packing"] else ["nn", "nt", "tn", "tt"]
    transposes = [words["transposes"]] if words["transposes"] else every
    bias = words["bias"] or ""
    try:
        packing = Packing.named(words["packing"]) if words["packing"] else None
        return [
            ProblemType(
                *(precision, a in "tc", b in "tc", True, True, a in "rc", b in "rc"),
                *(kind, words["activation"] or "", bool(words["wide"]), words["scaling"] or ""),
                packing,
            )
            for a, b in map(tuple, transposes)
            for kind in (BIASES if bias == "bias" else [bias.removesuffix("-bias")])
        ]
    except ValueError as error:
        raise OperandError(f"{text}: {error}.") from None
