"""What runs on a Dask worker. A scheduler imports this too, so it loads no driver until called."""

import os
import pickle
from dataclasses import dataclass
from typing import TYPE_CHECKING

import dask
from distributed import get_worker
from distributed.core import Status

from tuner.resources import fingerprint

if TYPE_CHECKING:
    from tuner.device.sustained import Sensing
    from tuner.engine.cluster.messages import Message
    from tuner.engine.cluster.runner_handle import RunnerHandle


class Restarted(Exception):
    """The task was meant for an earlier worker at this address."""


def introduce(expected: str, selectors: list[str], sensing: "Sensing") -> tuple[str, "Message"]:
    """This worker's ID, and the device that it takes."""
    return get_worker().id, _offer(expected, selectors, sensing)


def _offer(expected: str, selectors: list[str], sensing: "Sensing") -> "Message":
    from tuner.device.discovery import eligible, list_devices
    from tuner.engine.cluster.locks import own
    from tuner.engine.cluster.messages import Gone
    from tuner.engine.device_slot import DeviceSlot
    from tuner.errors import InputError

    if fingerprint() != expected:
        return Gone(
            "its gemm-tuner has this one's version but other files. Install the same on both, and "
            "start the worker again.",
            is_fault=True,
        )
    try:
        devices = eligible(list_devices(), selectors)
    except InputError as error:
        return Gone(str(error))
    return DeviceSlot.here(own(devices), sensing, len(devices))


@dataclass
class Lease:
    """Dask drops it when its client leaves, and the runner ends with it."""

    handle: "RunnerHandle | None" = None

    def __reduce__(self) -> tuple[type["Lease"], tuple[()]]:
        """A worker cannot retire until its results have been copied elsewhere."""
        return Lease, ()


def open_runner(slot_and_spec: bytes) -> Lease:
    from tuner.engine.cluster.runner_handle import RunnerHandle

    # A nanny holds its worker's BLAS to one thread, which would slow the float64 reference.
    imposed = dask.config.get("distributed.nanny.pre-spawn-environ")
    unset = {name for name, value in imposed.items() if os.environ.get(name) == str(value)}
    slot, spec = pickle.loads(slot_and_spec)
    return Lease(RunnerHandle(slot, spec, unset))


def work(lease: Lease, assignment: bytes, worker_id: str, topic: str) -> None:
    if (worker := get_worker()).id != worker_id or not lease.handle:
        raise Restarted
    key = worker.get_current_task()

    def is_wanted() -> bool:
        """Dask cannot stop a task that runs, but it marks one whose client has left."""
        task = worker.state.tasks.get(key)
        is_open = worker.status in (Status.running, Status.paused, Status.closing_gracefully)
        return is_open and task is not None and task.state != "cancelled"

    for messages in lease.handle.work(pickle.loads(assignment), is_wanted):
        worker.log_event(topic, (worker.address, pickle.dumps(messages)))
