"""A driver's threads do not survive `fork`, so a child that inherits one would wait for ever."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyopencl as cl

from tuner.errors import DeviceError

# Among a Linux process's flags: it was forked, and has started no other program since.
_PF_FORKNOEXEC = 0x40

_ANSWER_S, _POLL_S = 5.0, 0.001

_is_loaded = _is_inherited = False


def after_fork(action: Callable[[], None]) -> None:
    """Have each forked child do this first."""
    if os.name == "posix":
        os.register_at_fork(after_in_child=action)


@after_fork
def _note_fork() -> None:
    global _is_inherited
    _is_inherited = _is_loaded


def note_driver_loaded() -> None:
    global _is_loaded
    _is_loaded = True


def refuse_inherited_driver() -> None:
    if _is_inherited:
        raise DeviceError(
            "This process was forked after its parent had used OpenCL, whose drivers do not "
            "survive a fork. Start it with spawn, as in multiprocessing.get_context('spawn'), or "
            "fork before the first use of OpenCL."
        )


def require_own_driver(queue: cl.CommandQueue) -> None:
    """The parent may have used OpenCL without this package. Only the driver's silence shows it."""
    global _is_inherited
    note_driver_loaded()
    if not _is_inherited and _is_forked():
        _is_inherited = not _answers(queue)
    refuse_inherited_driver()


def _is_forked() -> bool:
    if not (stat := Path("/proc/self/stat")).exists():
        return False
    return bool(int(stat.read_bytes().rpartition(b")")[2].split()[6]) & _PF_FORKNOEXEC)


def _answers(queue: cl.CommandQueue) -> bool:
    buffer = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, 4)
    event = cl.enqueue_fill_buffer(queue, buffer, np.zeros(1, np.uint32), 0, 4)
    queue.flush()
    end = time.monotonic() + _ANSWER_S
    while event.command_execution_status > cl.command_execution_status.COMPLETE:
        if time.monotonic() > end:
            return False
        time.sleep(_POLL_S)
    return True
