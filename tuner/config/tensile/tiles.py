"""Tensile's indirect ways to give a tile: matrix instructions, automatic depths, and filters."""

from collections.abc import Sequence
from functools import cache, partial
from math import gcd, lcm
from typing import Any

from tuner.config.axes import Axis, Choice, merged, names_in
from tuner.families import FAMILIES
from tuner.families.base import Parameter, Values
from tuner.gemm.datatypes import Precision
from tuner.gemm.problem import PIECE_BYTES

INSTRUCTION = "MatrixInstruction"
FOR_COOPMAT = "InstructionSide", "WaveGroup"  # what an instruction gives besides its tile
REQUIRED_TILE = "RequiredMacroTile"  # what Tensile means by MacroTile
SHAPE_LIMITS = {
    name: Parameter(name, default, range(1, 1025))
    for name, default in (("MacroTileShapeMin", 1), ("MacroTileShapeMax", 64))
}
AUTOMATIC_DEPTHS = range(-16, -1)

_TILED = {parameter.name: parameter for parameter in FAMILIES["tiled"].parameters}
_DEFAULTS = {name: p.default for name, p in (_TILED | SHAPE_LIMITS).items()}
_TILE_KEYS = ("WorkGroup", "ThreadTile")
_WAVEFRONT = 64

# Matrix cores hold more sums than plain arithmetic can, so a work-group grows to share them out.
_SUMS_PER_ITEM, _GROWN_THREADS = 64, 256


def parse_instruction(value: object) -> tuple[int, ...] | None:
    is_list = isinstance(value, list) and len(value) in (0, 4, 9)
    numbers = tuple(value) if isinstance(value, list) else ()
    return numbers if is_list and all(type(n) is int and 0 < n <= 256 for n in numbers) else None


def with_plain_tiles(axes: Sequence[Axis], precision: Precision) -> tuple[Axis, ...]:
    """In this program's own parameters. An axis is empty if no combination gives a tile."""
    names = set(names_in(axes))
    if INSTRUCTION in names:
        axes = merged(axes, (INSTRUCTION, *_TILE_KEYS), _from_instruction)
        if "WaveGroup" in names_in(axes):  # which may not suit sub-groups of another size
            axes = *axes, ({}, {"WaveGroup": (-1, -1)})
    if filters := names & {REQUIRED_TILE, *SHAPE_LIMITS}:
        axes = merged(axes, (*filters, *_TILE_KEYS), _filtered)
    if any(choice.get("DepthU") in AUTOMATIC_DEPTHS for axis in axes for choice in axis):
        keys = ("DepthU", "VectorWidth", "GlobalReadVectorWidth", *_TILE_KEYS)
        axes = merged(axes, keys, partial(_with_depth, precision))
    return tuple(axes)


def _macro_tile(values: Values) -> tuple[int, int]:
    (across, down, _), (rows, columns) = values["WorkGroup"], values["ThreadTile"]
    return across * rows, down * columns


def _from_instruction(choice: Choice) -> Choice | None:
    values: dict[str, Any] = _DEFAULTS | choice
    rest = {name: value for name, value in choice.items() if name != INSTRUCTION}
    if not (instruction := values.get(INSTRUCTION)):
        return rest | {"MacroTile": _macro_tile(values)}
    across, down, slices = values["WorkGroup"]
    m, n, _, blocks, *layout = instruction
    if not layout:
        # WorkGroup's first side spans the instruction's blocks, and then wavefronts.
        spans, waves = max(across // m, 1), across * down // _WAVEFRONT
        blocks_m = min(spans, blocks)
        waves_m = max(min(spans // blocks_m, waves), 1)
        rows, columns = values["ThreadTile"]
        layout = [blocks_m, rows, columns // n, waves_m, waves // waves_m]
    blocks_m, repeats_m, repeats_n, waves_m, waves_n = layout
    tile = m * blocks_m * repeats_m * waves_m, n * (blocks // blocks_m) * repeats_n * waves_n
    if not (all(tile) and (group := _work_group(tile, _WAVEFRONT * waves_m * waves_n))):
        return None
    thread_tile = tile[0] // group[0], tile[1] // group[1]
    rest |= {"InstructionSide": m, "WaveGroup": (waves_m, waves_n)}
    return rest | {"MacroTile": tile, "WorkGroup": (*group, slices), "ThreadTile": thread_tile}


@cache
def _work_group(tile: tuple[int, int], threads: int) -> tuple[int, int] | None:
    """The one that leaves each work-item the squarest share of the tile."""
    outputs = tile[0] * tile[1]
    while outputs > _SUMS_PER_ITEM * threads and threads < _GROWN_THREADS:
        threads *= 2
    threads = gcd(threads, outputs)
    shares = {
        (across, threads // across): [tile[0] // across, tile[1] * across // threads]
        for across in _TILED["WorkGroup"].allowed
        if not (threads % across or tile[0] % across or tile[1] % (threads // across))
    }
    fitting = [group for group, share in shares.items() if _TILED["ThreadTile"].parse(share)]
    return min(fitting, key=lambda group: sum(shares[group]), default=None)


def _filtered(choice: Choice) -> Choice | None:
    values: dict[str, Any] = _DEFAULTS | choice
    tile = _macro_tile(values)
    least, most = (values[name] for name in SHAPE_LIMITS)
    if values.get(REQUIRED_TILE, tile) != tile or not least <= max(tile) // min(tile) <= most:
        return None
    rest = {k: v for k, v in choice.items() if k != REQUIRED_TILE and k not in SHAPE_LIMITS}
    return rest | {name: values[name] for name in _TILE_KEYS}


def _with_depth(precision: Precision, choice: Choice) -> Choice | None:
    """The least at which all work-items load whole vectors of A or B (-2), or of both (-3)."""
    values: dict[str, Any] = _DEFAULTS | choice
    if (code := values["DepthU"]) not in AUTOMATIC_DEPTHS:
        return choice
    widest = PIECE_BYTES // precision.compute.size_bytes
    given = (values["GlobalReadVectorWidth"], values["VectorWidth"])
    width = next((w for w in given if w > 0), gcd(widest, *values["ThreadTile"]))
    across, down, slices = values["WorkGroup"]
    load = across * down * slices * width
    a, b = (lcm(load // gcd(load, side), 2, width, slices) for side in _macro_tile(values))
    depth = min(a, b) if code == -2 else lcm(a, b) << (-3 - code)
    return choice | {"DepthU": depth} if depth in _TILED["DepthU"].allowed else None
