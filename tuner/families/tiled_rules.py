"""The rules that prune the `tiled` family's space."""

from tuner.families import rules
from tuner.families.rules import local_memory, vector_width, work_group_size
from tuner.families.split_k import fused_reduction
from tuner.families.tiled_design import Tiling
from tuner.gemm.problem import PIECE_BYTES


def warp_shape(t: Tiling) -> str | None:
    if t.group[0] % t.warp[0] or t.group[1] % t.warp[1]:
        return f"WarpShape {list(t.warp)} does not divide WorkGroup {list(t.group)}"
    return None


def local_split(t: Tiling) -> str | None:
    if t.depth % t.group[2]:
        return f"LocalSplitU {t.group[2]} does not divide DepthU {t.depth}"
    return None


def global_read_width(t: Tiling) -> str | None:
    if (size := t.read_width * t.input_bytes) > PIECE_BYTES:
        return f"a global read of {size} bytes; the widest is {PIECE_BYTES}"
    for load in t.loads:
        if load.run % load.width:
            return (
                f"GlobalReadVectorWidth {load.width} does not divide the {load.run} adjacent "
                f"elements in a tile of {load.name.upper()}"
            )
    return None


def local_alignment(t: Tiling) -> str | None:
    for load in t.loads:
        width = max(t.vector_width, 1 if load.along_k else load.width)
        if load.pitch % width:
            return f"LdsPad{load.name.upper()} must be a multiple of the vector width, {width}"
    return None


def inner_unroll(t: Tiling) -> str | None:
    if (iterations := t.depth // t.group[2]) % t.inner_unroll:
        return f"InnerUnroll {t.inner_unroll} does not divide a step's {iterations} iterations"
    return None


def async_copy(t: Tiling) -> str | None:
    if reason := rules.async_copy(t):
        return reason
    if t.async_copy and t.type.precision.narrow_input:
        return "AsyncCopy cannot widen narrow inputs"
    return None


def registers(t: Tiling) -> str | None:
    rows, columns = t.thread_tile
    staged = sum(f.passes * f.chunks * f.width for f in t.loads if not f.asynchronous)
    values = rows * columns + (t.prefetch_local + 1) * (rows + columns) + staged
    limit = t.target.registers.limit(t.threads, t.max_registers)
    limit = min(t.max_registers or limit, limit)
    if (needed := values * t.element_bytes // 4) > limit:
        return f"needs {needed} registers for data alone; a work-item has {limit}"
    return None


RULES = (
    work_group_size,
    warp_shape,
    vector_width,
    local_split,
    global_read_width,
    local_alignment,
    inner_unroll,
    async_copy,
    rules.register_cap,
    fused_reduction,
    local_memory,
    registers,
)
