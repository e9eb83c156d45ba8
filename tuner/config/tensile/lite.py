"""TensileLite's biases and activations, in this program's keys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tuner.config.document import Place
from tuner.config.section import show, spelling
from tuner.config.tensile.names import LITE_TYPE_HINTS
from tuner.gemm.datatypes import DATA_TYPES, F32
from tuner.gemm.problem_type import ACTIVATIONS, ProblemType

# What may follow the sizes in BenchmarkFinalParameters.
ARGUMENTS = ("ActivationArgs", "BiasTypeArgs", "FactorDimArgs", "ICacheFlush")

_BIASES = ((), ("row",), ("column",), ("row", "column"))  # by UseBias
_KEYS = ("UseBias", "Activation", "SetConstStrideBias", "UseScaleAlphaVec", *LITE_TYPE_HINTS)


def plain_types(
    data: Any,
    place: Place,
    final: Sequence[Any],
    notices: list[str],
    read: Callable[[Any], ProblemType],
) -> list[ProblemType]:
    """One of its kernels takes any bias or activation, where ours is built for one of each.

    So there is a type for each that `final`, the group's final parameters, asks to be timed.
    """
    if not isinstance(data, dict):
        return [read(data)]
    keys = {spelling(key, _KEYS): value for key, value in data.items()}
    arguments = {
        spelling(key, ARGUMENTS): value
        for item in final
        if isinstance(item, dict)
        for key, value in item.items()
    }
    biases = _biases(keys.pop("UseBias", 0), arguments.get("FactorDimArgs"), place["UseBias"])
    strides = keys.pop("SetConstStrideBias", None)
    if biases and strides and strides != [[2, 0]]:
        notices.append(
            f"{place.path}: SetConstStrideBias asks for a bias for each batch, but the kernels "
            "take one for all. The same sizes are tuned with that."
        )
    if keys.pop("UseScaleAlphaVec", 0):
        notices.append(
            f"{place.path}: UseScaleAlphaVec is on, but the kernels take no vector of alphas. The "
            "same sizes are tuned with one alpha."
        )
    activations: list[str] = []
    if keys.get("Activation") in (0, 1) and keys.pop("Activation"):
        activations = _activations(arguments.get("ActivationArgs"), place["Activation"], notices)
    plain = {key: value for key, value in keys.items() if key not in LITE_TYPE_HINTS}
    types = [
        read(plain | bias | activation)
        for bias in [{"Bias": each} for each in biases] or [{}]
        for activation in [{"Activation": each} for each in activations] or [{}]
    ]
    listed = arguments.get("BiasTypeArgs") or keys.get("BiasDataTypeList")
    if not (biases and listed):
        return types
    widths = _bias_widths(types[0], listed, place, notices)
    return [replace(each, wide_bias=is_wide) for each in types for is_wide in widths]


def _bias_widths(of: ProblemType, listed: object, place: Place, notices: list[str]) -> list[bool]:
    """For each listed type of bias that has kernels, whether it is wider than D's."""
    known = {of.precision.output: False} | ({F32: True} if of.precision.narrow_output else {})
    widths, others = [], []
    for name in _leaves(listed):
        if (each := DATA_TYPES.get(str(name).lower())) in known:
            widths.append(known[each])
        else:
            others.append(show(name))
    if others:
        outcome = "These are left out" if widths else "D's type is tuned in place of these"
        notices.append(
            f"{place.path}: a bias has D's type, or s where D has 16 bits. {outcome}: "
            f"{', '.join(dict.fromkeys(others))}."
        )
    return list(dict.fromkeys(widths)) or [False]


def _leaves(listed: object) -> Iterator[object]:
    if isinstance(listed, list):
        for item in listed:
            yield from _leaves(item)
    else:
        yield listed


def _biases(code: object, dimensions: object, place: Place) -> Sequence[str]:
    if not isinstance(code, int) or code not in range(len(_BIASES)):
        raise place.error(
            f"UseBias cannot be {show(code)}. Use 0 for none, 1 for a value for each row, 2 for "
            "each column, or 3 for either."
        )
    if len(biases := _BIASES[code]) < 2:
        return biases
    listed = dimensions if isinstance(dimensions, list) else []
    return [bias for i, bias in enumerate(biases) if i in listed] or biases[:1]


def _activations(listed: object, place: Place, notices: list[str]) -> list[str]:
    names = list(dict.fromkeys(_enums(listed)))
    if not names:
        raise place.error(
            f"Activation: true does not say which. Use {', '.join(ACTIVATIONS)}, or list them "
            "after the sizes, as in ActivationArgs: [[Enum: relu]]."
        )
    known = [name for name in names if name in ("none", *ACTIVATIONS)]
    if others := ", ".join(show(name) for name in names if name not in known):
        if not known:
            raise place.error(
                f"ActivationArgs lists only {others}. Use none, {', '.join(ACTIVATIONS)}."
            )
        notices.append(
            f"{place.path}: these activations have no kernels, and are left out: {others}."
        )
    return known


def _enums(listed: object) -> Iterator[str]:
    for item in _leaves(listed):
        pairs = item.items() if isinstance(item, dict) else ()
        names = (value for key, value in pairs if str(key).lower() == "enum")
        yield from (str(name).lower().replace("swish", "silu") for name in names)
