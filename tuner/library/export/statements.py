"""A manifest's recipes and cost models, as the text that runtime/recipe.hpp reads."""

from collections.abc import Iterator, Mapping
from typing import Any

from tuner.errors import InputError

Described = Mapping[str, Any]


def recipe_text(solution: Described, of: Described) -> bytes:
    """`of` is its type. A buffer's name stands for its slot."""
    operands = sorted(of["operands"], key=lambda each: not each["is_output"])
    buffers = [*(each["name"].upper() for each in operands), "WORKSPACE", "COUNTERS"]
    lines = [_line("let", name, slot) for slot, name in enumerate(buffers)]
    lines += _definitions(solution)
    lines += (_line("refuse", each) for each in solution["refused_if"])
    lines.append(_line("scratch", solution["workspace_bytes"], solution["counters"]))
    lines += (line for each in solution["launches"] for line in _launch(each))
    return "".join(lines).encode()


def cost_model_text(solution: Described) -> bytes:
    """Empty if it has none."""
    if not (model := solution["cost_model"]):
        return b""
    return "".join([*_definitions(model), _line("cycles", model["cycles"])]).encode()


def _line(*words: object) -> str:
    return " ".join(str(word).replace(" ", "") for word in words) + "\n"


def _definitions(described: Described) -> Iterator[str]:
    for each in described["definitions"]:
        value = each.get("value") or f"cheapest({each['up_to']}, {each['minimises']})"
        yield _line("let", each["name"], value)


def _launch(launch: Described) -> Iterator[str]:
    if (kernel := launch["kernel"]).split() != [kernel]:
        raise InputError(f"{kernel!r} cannot be the name of a kernel.")
    yield _line("launch", kernel, launch["if"])
    yield _line("global", *launch["global_size"])
    yield _line("local", *launch["local_size"])
    for argument in launch["arguments"]:
        if "value" in argument:
            yield _line(argument["type"], argument["value"])
            continue
        yield _line(argument["type"])
        for each in argument["maps"]:
            start = (each[key] for key in ("if", "buffer", "data_type", "offset_bytes"))
            shape = *each["sizes"], *each["stride_bytes"], *each["box"]
            yield _line("map", *start, *shape, each["swizzle"])
