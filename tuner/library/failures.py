"""A driver's refusal of a call, in the caller's terms."""

from collections.abc import Iterable

import pyopencl as cl

from tuner.errors import OperandError, TooLargeError

_NO_ROOM = (
    cl.status_code.INVALID_BUFFER_SIZE,
    cl.status_code.MEM_OBJECT_ALLOCATION_FAILURE,
    cl.status_code.OUT_OF_HOST_MEMORY,
)
_ADVICE = "Multiply it in parts, or free some memory."


def no_device_room(what: str, size_bytes: int, device: cl.Device) -> TooLargeError:
    return TooLargeError(
        f"{what} needs {size_bytes} bytes, for which {device.name.strip()} has no room. It has "
        f"{device.global_mem_size} in all, and promises {device.max_mem_alloc_size} in one buffer. "
        f"{_ADVICE}"
    )


def no_host_room(what: str, size_bytes: int | None = None) -> TooLargeError:
    size = "more memory" if size_bytes is None else f"{size_bytes} bytes, more"
    return TooLargeError(f"{what} needs {size} than the host can give. {_ADVICE}")


def require_room(error: Exception, what: str, size_bytes: int, device: cl.Device) -> None:
    """If the error is a lack of memory. A driver may give more than it promises, so it is asked."""
    if isinstance(error, MemoryError) or (isinstance(error, cl.Error) and error.code in _NO_ROOM):
        raise no_device_room(what, size_bytes, device) from error


def require_events(events: Iterable[object], context: cl.Context) -> None:
    owner = cl.event_info.CONTEXT
    if not all(isinstance(each, cl.Event) and each.get_info(owner) == context for each in events):
        raise OperandError("wait_for must list pyopencl events of the queue's context.") from None
