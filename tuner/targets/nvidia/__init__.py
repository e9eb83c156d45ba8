"""NVIDIA's architectures, by compute capability."""

from typing import Any

from tuner.gemm.datatypes import B8, BF16, F8, F16, F32, F64, I8, I32, TF32
from tuner.targets.target import Feature, MatrixInstruction, Rates, Registers

_SPELLINGS = {F16: "f16", BF16: "bf16", TF32: "tf32", I8: "s8", F32: "f32", F64: "f64", I32: "s32"}
_SPELLINGS |= {F8: "e4m3", B8: "e5m2"}

# The input, the accumulator, k and the products a cycle.
_NARROW = (F16, F32, 16, 2048), (BF16, F32, 16, 2048), (TF32, F32, 8, 1024), (I8, I32, 32, 4096)

FOUND_ON = {
    "fused_split_k": "an NVIDIA GPU of compute capability 7.0 or later",
    "async_copy": "an NVIDIA GPU of compute capability 8.0 or later",
    "mma": "an NVIDIA GPU of compute capability 8.0 or later",
    "wide_doubles": "compute capability 9.0 or later",
    "wgmma": "an NVIDIA Hopper GPU",
}


def _mma(m: int, of: Any, accumulator: Any, k: int, rate: int) -> MatrixInstruction:
    a, d = _SPELLINGS[of], _SPELLINGS[accumulator]
    mnemonic = f"mma.sync.aligned.m{m}n8k{k}.row.col.{d}.{a}.{a}.{d}"
    return MatrixInstruction(mnemonic, m, 8, k, of, accumulator, rate)


def _wgmma(of: Any, accumulator: Any, k: int, rate: int) -> MatrixInstruction:
    a, d = _SPELLINGS[of], _SPELLINGS[accumulator]
    mnemonic = f"wgmma.mma_async.sync.aligned.m64n{{n}}k{k}.{d}.{a}.{a}"
    return MatrixInstruction(mnemonic, 64, 256, k, of, accumulator, rate, subgroups=4)


def architecture(sm: int) -> dict[str, Any]:
    """The fields of a `Target` that follow from a compute capability, such as 90 for 9.0."""
    features: dict[Feature, bool] = {
        "fused_split_k": sm >= 70,
        "async_copy": sm >= 80,
        "tensor_maps": sm == 90,
    }
    doubles = {80: 64, 90: 128, 100: 64}.get(sm, 2)  # other cards have a token unit for them
    slower = 1 if sm == 90 or 100 <= sm < 120 else 2 if sm == 80 else 4  # than Hopper's
    instructions = [
        *((sm == 90, _wgmma(*row)) for row in _NARROW),
        *((sm == 90, _wgmma(of, F32, 32, 4096)) for of in (F8, B8)),
        *((sm >= 80, _mma(16, *row[:3], row[3] // slower)) for row in _NARROW),
        (sm >= 90, _mma(16, F64, F64, 8, doubles)),
        (sm >= 80, _mma(8, F64, F64, 4, doubles)),
    ]
    return {
        "architecture": f"sm_{sm}",
        "subgroup_sizes": (32,),
        "registers": Registers(255, 65536, "-cl-nv-maxrregcount={}"),
        "rates": Rates(products_per_cycle=64 if sm in (60, 70, 72, 75, 80) else 128),
        "features": frozenset(name for name, is_there in features.items() if is_there),
        "matrix_instructions": tuple(each for is_there, each in instructions if is_there),
        "macros": "sm90a" if sm == 90 else "ptx",
    }
