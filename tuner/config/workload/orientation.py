"""A call's transposes and layouts, and the column-major call that does the same."""

import re

from tuner.config.section import show

_TRANSPOSES = {
    word: letter
    for letter, words in {
        "N": "n no f false 0 111 none normal regular notrans nontrans notranspose nontranspose "
        "nottransposed nontransposed",
        "T": "t y yes true 1 112 trans transpose transposed",
        "C": "c h 113 conjtrans conjugate conjugatetranspose hermitian",
        "R": "conjnotrans",
    }.items()
    for word in words.split()
}
_LAYOUTS = {
    word: layout
    for layout, words in {
        "row": "r row rows rowmajor 101",
        "column": "c col column columns colmajor columnmajor 102",
    }.items()
    for word in words.split()
}

# What a library puts before such a word, as in CUBLAS_OP_N, and a remark after it.
_TRIMMINGS = re.compile(
    r"^(.*::k?|\w+_(op|operation|order)_|cblas|clblast(transpose|layout)?)|\(.*"
)

_OPPOSITES = {"m": "n", "row": "column"} | {
    f"{prefix}a": f"{prefix}b" for prefix in ("trans", "type", "ld", "stride", "scale")
}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}


def _word(text: str) -> str:
    return re.sub(r"\.0+$|[\s_'\"-]", "", _TRIMMINGS.sub("", text.lower()))


def transpose_letter(text: str) -> str | None:
    """N, T or C as in BLAS, or R for a conjugate that is not transposed."""
    return _TRANSPOSES.get(_word(text))


def named_transposes(text: str) -> str:
    if not (letters := re.fullmatch(r"([NTC])[\s,/_-]*([NTC])", text.upper())):
        raise ValueError(f"the transposes {show(text)} are not two of N, T and C, such as NT")
    return letters[1] + letters[2]


def named_layout(text: str) -> str:
    if not (layout := _LAYOUTS.get(_word(text))):
        raise ValueError(f"the layout {show(text)} is neither row-major nor column-major")
    return layout


def opposite(name: str) -> str:
    """A row-major A·B lies in memory as the column-major B·A does, with the same transposes."""
    return _OPPOSITES.get(name, name)
