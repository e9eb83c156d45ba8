"""Intel's GPU architectures, each by its compiler's name for the first chip of its kind."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from tuner.gemm.datatypes import BF16, F16, F32, I8, I32, DataType
from tuner.targets.target import (
    Fragment,
    LaneCheck,
    LaneLayout,
    MatrixInstruction,
    Rates,
    Registers,
)

# `clGetDeviceInfo` for a code, into so many zeroed bytes.
Query = Callable[[int, int], bytes | None]

_SUB_GROUP_SIZES, _IP_VERSION, _ENGINES_PER_CORE = 0x4108, 0x4250, 0x4254
_XMX = "cl_intel_subgroup_matrix_multiply_accumulate"
_XE_2 = 20 << 22  # the first such version


class _Core(NamedTuple):
    lanes: int  # of the smallest sub-group, for which a register holds a word each
    half_products: int  # a cycle, by XMX
    engines: int  # or 0 where that varies


_CORES = {
    "tgllp": _Core(8, 0, 0),
    "dg2": _Core(8, 1024, 16),
    "pvc": _Core(16, 2048, 8),
    "bmg": _Core(16, 1024, 8),
}


def _dpas(of: DataType, spelling: str, core: _Core) -> MatrixInstruction:
    """A lane holds a few terms of every row of the first operand, and a column of the second."""
    k, rate = 256 // of.bits, core.half_products * 16 // of.bits
    name = f"intel_sub_group_{spelling}_{spelling}_matrix_mad_k{k}"
    layout = LaneLayout(Fragment(8, k // core.lanes), Fragment(1, k), run=8)
    accumulator = I32 if of.is_integer else F32
    options = (f"-D{_XMX}",)  # some compilers declare the functions only then
    return MatrixInstruction(name, 8, core.lanes, k, of, accumulator, rate, 1, layout, options)


def architecture(name: str) -> dict[str, Any]:
    """The fields of a `Target` that follow from an architecture's name, if it is one of these."""
    if not (core := _CORES.get(name)):
        return {}
    fields: dict[str, Any] = {
        "architecture": name,
        "subgroup_sizes": tuple(size for size in (8, 16, 32) if size >= core.lanes),
        "registers": Registers(128),
        "rates": Rates(memory_bytes_per_cycle=8),
        "macros": "xe",
        "lane_check": LaneCheck(_SUB_GROUP_SIZES),
    }
    if not core.half_products:
        return fields
    spellings = {F16: "f16", BF16: "bf16", I8: "i8"}
    return fields | {
        "registers": Registers(128, 2**17, large_option="-cl-intel-256-GRF-per-thread"),
        "matrix_instructions": tuple(_dpas(*each, core) for each in spellings.items()),
    }


def describe(extensions: Collection[str], engines: int, query: Query) -> dict[str, Any]:
    """The fields of a GPU's `Target`, if Intel's driver has it.

    That counts vector engines as compute units, but a work-group has a whole core of them.
    """
    if not {"cl_intel_required_subgroup_size", "cl_intel_device_attribute_query"} <= {*extensions}:
        return {}

    def number(code: int) -> int:
        return int.from_bytes(query(code, 4) or b"", "little")

    sizes = memoryview(query(_SUB_GROUP_SIZES, 64) or b"").cast("P")
    lanes = min(filter(None, sizes), default=0)
    if _XMX not in extensions:
        name = "tgllp" if lanes == 8 else ""
    else:
        name = {8: "dg2", 16: "bmg" if number(_IP_VERSION) >= _XE_2 else "pvc"}.get(lanes, "")
    per_core = (name and _CORES[name].engines) or number(_ENGINES_PER_CORE) or 1
    return architecture(name) | {"compute_units": -(-engines // per_core)}
