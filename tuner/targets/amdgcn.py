"""AMD's architectures, by the names that its compiler and its driver give them."""

import re
from typing import Any

from tuner.gemm.datatypes import BF16, F16, F32, F64, I8, I32, DataType
from tuner.targets.target import (
    Feature,
    Fragment,
    LaneCheck,
    LaneLayout,
    MatrixInstruction,
    Rates,
    Registers,
    dot_product,
)

# Such as gfx1100, or gfx90a:sramecc+:xnack-. The last two digits follow the generation's.
_NAME = re.compile(r"gfx(\d{1,2})[0-9a-f]{2}\b")

_CDNA_1, _CDNA_2, _CDNA_3 = "gfx908", "gfx90a", ("gfx940", "gfx941", "gfx942", "gfx950")
_RDNA_3, _RDNA_4 = ("gfx110", "gfx115"), ("gfx120",)
_WITH_DOTS = ("gfx906", "gfx1011", "gfx1012", "gfx103")
_LAID_OUT_ALIKE = ((_CDNA_1,), (_CDNA_2,), _CDNA_3, _RDNA_3, _RDNA_4)

_WAVEFRONT_WIDTH = 0x4043  # for clGetDeviceInfo

_SPELLINGS = {F16: "f16", BF16: "bf16", I8: "i8", F32: "f32", F64: "f64", I32: "i32"}
_ACCUMULATORS = {F16: F32, BF16: F32, I8: I32, F32: F32, F64: F64}


def _mfma(of: DataType, k: int, rate: int, suffix: str = "") -> list[MatrixInstruction]:
    """Of 16 x 16 x k, and the one with twice the side and half the depth. Doubles lack that."""
    accumulator, rows = _ACCUMULATORS[of], []
    for side, depth in [(16, k), (32, k // 2)][: 1 if of == F64 else 2]:
        types = _SPELLINGS[accumulator], _SPELLINGS[of]
        name = f"mfma_{types[0]}_{side}x{side}x{depth}{suffix or types[1]}"
        held = Fragment(1, side * depth // 64)
        layout = LaneLayout(held, held, run=1 if of == F64 else 4)
        rows.append(MatrixInstruction(name, side, side, depth, of, accumulator, rate, 1, layout))
    return rows


def _wmma(of: DataType, rate: int, is_rdna_4: bool) -> MatrixInstruction:
    """In RDNA 3, both halves of a wavefront hold all of both operands."""
    accumulator, held = _ACCUMULATORS[of], Fragment(1, 8 if is_rdna_4 else 16)
    types = _SPELLINGS[accumulator], "iu8" if of == I8 else _SPELLINGS[of]
    name = f"wmma_{types[0]}_16x16x16_{types[1]}_w32" + "_gfx12" * is_rdna_4
    layout = LaneLayout(held, held, run=8 if is_rdna_4 else 1)
    return MatrixInstruction(name, 16, 16, 16, of, accumulator, rate, layout=layout)


def _instructions(name: str, lanes: int) -> list[MatrixInstruction]:
    """From RDNA on, the driver counts a work-group processor, or two compute units, as one."""
    if name in (_CDNA_1, _CDNA_2, *_CDNA_3) and lanes == 64:
        rate = 1024 if name in _CDNA_3 else 512
        rows = _mfma(F16, 16, rate) + _mfma(F32, 4, 128)
        rows += _mfma(I8, 32, 2 * rate, "_i8") if name in _CDNA_3 else _mfma(I8, 16, rate)
        if name == _CDNA_1:
            return rows + _mfma(BF16, 8, rate // 2)
        return rows + _mfma(BF16, 16, rate, "bf16_1k") + _mfma(F64, 4, 128)
    if name.startswith(_RDNA_3) and lanes == 32:
        return [_wmma(of, 512, False) for of in (F16, BF16, I8)]
    if name.startswith(_RDNA_4) and lanes == 32:
        return [_wmma(F16, 1024, True), _wmma(BF16, 1024, True), _wmma(I8, 2048, True)]
    if name.startswith(_WITH_DOTS):
        rate = 64 if name == "gfx906" else 128
        return [
            dot_product("fdot2", F16, F32, lanes, 2 * rate),
            dot_product("sdot4", I8, I32, lanes, 4 * rate),
        ]
    return []


def architecture(device_name: str, lanes: int) -> dict[str, Any]:
    """The fields of a `Target` that follow from a name and a wavefront's size, if any do."""
    if not (found := _NAME.match(device_name)):
        return {}
    name, generation = found[0], int(found[1])
    is_cdna = name in (_CDNA_1, _CDNA_2, *_CDNA_3)
    # RDNA 3 can issue two multiply-adds at once, and CDNA from 2 on can pack them.
    is_doubled = generation >= 11 or name in (_CDNA_2, *_CDNA_3)
    products = (128 if generation >= 10 else 64) * (1 + is_doubled)
    per_work_group = 2**17 if is_cdna or generation >= 10 else 2**16
    features: dict[Feature, bool] = {
        "unaligned_loads": generation >= 9,
        "flushes_halves": name == _CDNA_2,
    }
    alike = next((each for each in _LAID_OUT_ALIKE if name.startswith(each)), ("",))
    return {
        "architecture": name,
        "subgroup_sizes": (lanes,),
        "registers": Registers(256, per_work_group, accumulators=256 * is_cdna),
        "rates": Rates(products_per_cycle=products, memory_bytes_per_cycle=8),
        "features": frozenset(each for each, is_there in features.items() if is_there),
        "matrix_instructions": tuple(_instructions(name, lanes)),
        "macros": "amdgcn",
        "lane_check": LaneCheck(_WAVEFRONT_WIDTH, alike),
    }
