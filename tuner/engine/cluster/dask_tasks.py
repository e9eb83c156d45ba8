"""What runs on a Dask worker. A scheduler imports this too, so it loads no driver until called."""

import pickle
from typing import TYPE_CHECKING

from distributed import get_worker
from distributed.core import Status

from tuner.resources import fingerprint

if TYPE_CHECKING:
    from tuner.engine.cluster.messages import Arrived, Gone
    from tuner.engine.cluster.post import Post


class Restarted(Exception):
    """The task was meant for an earlier worker at this address."""


def introduce(
    expected: str, selectors: list[str], is_monitored: bool
) -> tuple[str, "Arrived | Gone"]:
    """This worker's ID, and the device that it takes."""
    return get_worker().id, _offer(expected, selectors, is_monitored)


def _offer(expected: str, selectors: list[str], is_monitored: bool) -> "Arrived | Gone":
    from tuner.device.discovery import eligible, list_devices
    from tuner.engine.cluster.locks import own
    from tuner.engine.cluster.messages import Arrived, Gone
    from tuner.engine.seat import Seat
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
    return Arrived(Seat.here(own(devices), is_monitored, len(devices)))


def open_post(seat_and_commission: bytes) -> "Post":
    """Dask drops the result when its client leaves, and the station ends with it."""
    from tuner.engine.cluster.post import Post

    return Post(*pickle.loads(seat_and_commission))


def work(post: "Post", assignment: bytes, worker_id: str, topic: str) -> None:
    if (worker := get_worker()).id != worker_id:
        raise Restarted
    key = worker.get_current_task()

    def is_wanted() -> bool:
        """Dask cannot stop a task that runs, but it marks one whose client has left."""
        task = worker.state.tasks.get(key)
        is_open = worker.status in (Status.running, Status.paused, Status.closing_gracefully)
        return is_open and task is not None and task.state != "cancelled"

    for news in post.work(pickle.loads(assignment), is_wanted):
        worker.log_event(topic, (worker.address, pickle.dumps(news)))
