"""Launching from an export's manifest, as docs/export.md says. It imports nothing of the tuner."""

import operator
from functools import cache, partial

import numpy as np
import pyopencl as cl

BUFFERS = *"ABCD", "BIAS", "SCALE_A", "SCALE_B", "SCALES", "OFFSETS", "WORKSPACE", "COUNTERS"
SCALARS = {"int": "i4", "uint": "u4", "long": "i8", "float": "f4", "double": "f8"}
SCALARS |= {"float2": "c8", "double2": "c16"}

parse = cache(partial(compile, filename="a formula", mode="eval"))


def whole(x, lowest, highest):
    if not lowest <= x <= highest or x % 1:
        raise ArithmeticError
    return int(x)


FUNCTIONS = {
    "where": lambda condition, x, y: x if condition else y,
    "both": lambda x, y: bool(x and y),
    "either": lambda x, y: bool(x or y),
    "ceil_div": lambda x, y: -(-x // y),
    **{"minimum": min, "maximum": max, "whole": whole, "power": pow, "negative": operator.neg},
    **{"floor_div": operator.floordiv, "mod": operator.mod, "ratio": operator.truediv},
    **{"shift_left": operator.lshift, "shift_right": operator.rshift},
    **{"bit_and": operator.and_, "bit_or": operator.or_, "bit_xor": operator.xor},
}


def evaluate(solution, variables):
    """The workspace's bytes, the counters and the launches, or None if it refuses the problem."""
    names = FUNCTIONS | {name: name for name in BUFFERS} | variables

    def value(formula):
        return [*map(value, formula)] if isinstance(formula, list) else eval(parse(formula), names)

    def argument(each):
        if each["type"] == "tensor_maps":
            keys = "buffer", "offset_bytes", "sizes", "stride_bytes", "box"
            used = (m for m in each["maps"] if value(m["if"]))
            return [[*(value(m[key]) for key in keys), m["swizzle"]] for m in used]
        given = value(each["value"])
        return given if each["type"] == "buffer" else np.dtype(SCALARS[each["type"]]).type(given)

    try:
        for each in solution["definitions"]:
            if "value" in each:
                names[each["name"]] = value(each["value"])
            else:
                cost = value(f"lambda choice: {each['minimises']}")
                names[each["name"]] = min(range(1, value(each["up_to"]) + 1), key=cost)
        if any(map(value, solution["refused_if"])):
            return None
        launches = [
            (
                *(each["kernel"], value(each["global_size"]), value(each["local_size"])),
                [*map(argument, each["arguments"])],
            )
            for each in solution["launches"]
            if value(each["if"])
        ]
        return value(solution["workspace_bytes"]), value(solution["counters"]), launches
    except ArithmeticError:
        return None


def launch(queue, folder, manifest, solution, variables, buffers):
    workspace_bytes, counters, launches = evaluate(solution, variables)
    described = manifest["programs"][solution["program"]]
    source = (folder / described["file"]).read_text()
    program = cl.Program(queue.context, source).build(described["options"], cache_dir=False)
    zeros = np.zeros(counters + 1, "u4")
    buffers = buffers | {
        "WORKSPACE": cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, workspace_bytes + 1),
        "COUNTERS": cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=zeros),
    }
    for name, global_size, local_size, arguments in launches:
        given = [buffers[each] if isinstance(each, str) else each for each in arguments]
        cl.Kernel(program, name)(queue, global_size, local_size or None, *given).wait()
