"""Rules that several families have, for any design with the attributes that each names."""

from typing import Any

from tuner.targets import FOUND_ON


def work_group_size(design: Any) -> str | None:
    """A rule for any design that has `threads`."""
    if design.threads > design.target.max_work_group_size:
        return f"{design.threads} work-items; the device allows {design.target.max_work_group_size}"
    return None


def async_copy(design: Any) -> str | None:
    """A rule for any design that has `async_copy`."""
    if design.async_copy and "async_copy" not in design.target.features:
        return f"AsyncCopy needs {FOUND_ON['async_copy']}"
    return None


def local_memory(design: Any) -> str | None:
    """A rule for any design that has `local_bytes`."""
    if (size := design.local_bytes) > design.target.local_memory_bytes:
        return (
            f"needs {size} bytes of local memory; the device has {design.target.local_memory_bytes}"
        )
    return None


def vector_width(design: Any) -> str | None:
    """A rule for any design that has `vector_width` and `thread_tile`."""
    width, tile = design.vector_width, design.thread_tile
    if any(side % width for side in tile):
        return f"VectorWidth {width} does not divide ThreadTile {list(tile)}"
    return None


def register_cap(design: Any) -> str | None:
    """A rule for any design that has `threads` and `max_registers`."""
    if design.max_registers and not register_options(design):
        return f"MaxRegisters needs {FOUND_ON['register_cap']}"
    return None


def register_options(design: Any) -> tuple[str, ...]:
    """The compiler's, for such a design."""
    options: tuple[str, ...] = design.target.registers.options(design.threads, design.max_registers)
    return options


def register_shortfall(design: Any, needed: int) -> str | None:
    """For the rule of a design that has `threads`, whose work-items each need about so many."""
    if needed > (limit := design.target.registers.limit(design.threads)):
        return f"needs about {needed} registers; a work-item has {limit}"
    return None
