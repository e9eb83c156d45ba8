"""What follows from `GlobalParameters`: scalars, offsets, timing data, and a word on the rest."""

import difflib
from collections.abc import Iterator

from tuner.config.document import Place
from tuner.config.schema import SCALAR_CODES, ConfigSection, GlobalSection
from tuner.config.section import spelling
from tuner.config.tensile.names import GLOBALS
from tuner.gemm.fills import FILLS, Fills
from tuner.gemm.problem import MATRICES
from tuner.gemm.problem_type import ProblemType

_CODES = range(len(FILLS))
_DEFERRING = (None, -1)
_TENSILES_SCALAR = 2.0


def problem_defaults(
    config: ConfigSection,
    settings: GlobalSection,
    problem_type: ProblemType,
    in_tensiles_form: bool,
    root: Place,
) -> dict[str, complex]:
    if config.Beta and not problem_type.use_beta:
        raise root["Beta"].error(f"Beta is {config.Beta:g}, but a problem type has UseBeta: false.")
    defaults = {f"offset_{x}": getattr(settings, f"BufferOffset{x.upper()}") for x in MATRICES}
    for key, short_default in (("Alpha", 1.0), ("Beta", 0.0)):
        value, code = getattr(config, key), getattr(settings, f"DataInitType{key}")
        if value is None:
            value = SCALAR_CODES.get(code, _TENSILES_SCALAR if in_tensiles_form else short_default)
        defaults[key.lower()] = value
    return defaults if problem_type.use_beta else defaults | {"beta": 0.0}


def timing_fills(settings: GlobalSection) -> Fills:
    codes = {x: getattr(settings, f"DataInitType{x.upper()}") for x in "abc"}
    codes |= {x: settings.DataInitTypeAB for x in "ab" if codes[x] in _DEFERRING}
    fills = {x: FILLS[int(code)] for x, code in codes.items() if code in _CODES}
    return {x: fill for x, fill in fills.items() if fill != "random"}


def settings_notices(settings: GlobalSection, place: Place) -> Iterator[str]:
    unused = [_with_suggestion(key) for key in settings.model_extra or {}]
    for key in ("DataInitTypeAB", "DataInitTypeA", "DataInitTypeB", "DataInitTypeC"):
        if getattr(settings, key) not in (*_CODES, *_DEFERRING):
            unused.append(f"{key} (a fill code is from 0 to {_CODES[-1]})")
    if unused:
        yield f"{place}: these have no effect here: {', '.join(unused)}."
    if fills := timing_fills(settings):
        held = ", ".join(f"{x.upper()}: {fill}" for x, fill in fills.items())
        yield (
            f"{place}: kernels are timed on the DataInitType fills ({held}), which can flatter "
            "them. They are checked on random data all the same."
        )


def _with_suggestion(key: str) -> str:
    if spelling(key, GLOBALS) in GLOBALS:
        return key
    close = difflib.get_close_matches(key, [*GlobalSection.model_fields, *GLOBALS], 1, cutoff=0.8)
    return f"{key} (did you mean {close[0]}?)" if close else f"{key} (unknown)"
