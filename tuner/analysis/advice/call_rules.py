"""Rules for any OpenCL program."""

from tuner.analysis.advice.calls import KernelLaunch, Write
from tuner.analysis.advice.registry import Finding, Registry

CALL_RULES = Registry()

# A wavefront for each unit of a 40-unit GPU. It stands in where a device does not give its figures.
_CLASSIC_LEAST_ITEMS = 2560


@CALL_RULES.on(Write)
def blocking_write(write: Write) -> Finding | None:
    """A blocking write to a buffer, a rectangle or an image, on an in-order queue."""
    if not (write.is_blocking and write.is_in_order):
        return None
    return "warning", (
        f"{write.function} blocks, but the queue is in order, so later commands wait for it "
        "anyway. Pass is_blocking=False (async_=True for an Array), and keep the event and the "
        "host's data as they are until it ends."
    )


@CALL_RULES.on(KernelLaunch)
def small_global_size(launch: KernelLaunch) -> Finding | None:
    """Too few work-items to give each compute unit of a GPU one wavefront."""
    units, multiple = launch.device.compute_units, launch.preferred_multiple
    is_known = units > 0 and multiple > 1
    least = units * multiple if is_known else _CLASSIC_LEAST_ITEMS
    if launch.device.kind == "cpu" or not 0 < launch.items < least:
        return None
    why = f" ({units} compute units x {multiple})" * is_known
    return "warning", (
        f"{launch.kernel} has {launch.items:,} work-items, and filling the device takes at least "
        f"{least:,}{why}. Batch small problems, or divide the work more finely."
    )


@CALL_RULES.on(KernelLaunch)
def small_work_group(launch: KernelLaunch) -> Finding | None:
    """A work-group smaller than a GPU's preferred multiple."""
    size, multiple = launch.group_items, launch.preferred_multiple
    if launch.device.kind == "cpu" or not size or size >= multiple:
        return None
    return "warning", (
        f"{launch.kernel} has work-groups of {size}, but the device runs {multiple} work-items at "
        f"once, so {1 - size / multiple:.0%} of its lanes idle. Use a multiple of {multiple}."
    )


@CALL_RULES.on(KernelLaunch)
def uneven_work_group(launch: KernelLaunch) -> Finding | None:
    """A larger work-group that is not a multiple of a GPU's preferred one."""
    size, multiple = launch.group_items, max(launch.preferred_multiple, 1)
    if launch.device.kind == "cpu" or not size or size < multiple or not size % multiple:
        return None
    fewer = size - size % multiple
    return "warning", (
        f"{launch.kernel} has work-groups of {size}, which is not a multiple of {multiple}, so "
        f"{1 - size / (fewer + multiple):.0%} of the lanes idle. Use {fewer} or {fewer + multiple}."
    )


@CALL_RULES.on(KernelLaunch)
def register_spills(launch: KernelLaunch) -> Finding | None:
    """A GPU kernel whose private data does not fit in registers."""
    if launch.device.kind == "cpu" or not launch.spilled_bytes:
        return None
    return "warning", (
        f"{launch.kernel} keeps {launch.spilled_bytes:,} bytes a work-item in memory, not in "
        "registers. A smaller tile for each work-item, or less unrolling, needs fewer."
    )
