"""Runners on the workers of a Dask cluster.

Each task is tied to a worker. If Dask itself ran a dead worker's task again, that would know
nothing of the trials that had been recorded meanwhile.
"""

import logging
import pickle
import pkgutil
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import distributed

from tuner.device.sustained import Sensing
from tuner.engine.cluster import dask_tasks
from tuner.engine.cluster.dask_client import connect
from tuner.engine.cluster.messages import Assignment, Gone, Message, RunSpec
from tuner.engine.cluster.transport import Inbox
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.observer import Observer
from tuner.errors import DeviceError, InputError
from tuner.resources import fingerprint
from tuner.version import __version__

_POLL_INTERVAL_S = 1.0

# They report a lost scheduler with tracebacks, before the run can say so itself.
_LOGS = logging.getLogger("distributed.batched"), logging.getLogger("distributed.client")


def _has_no_traceback(record: logging.LogRecord) -> bool:
    return not record.exc_info


@dataclass
class _Member:
    """A worker, with the futures of the steps that it has been asked to take."""

    address: str
    version: Any
    introduction: Any = None
    handle: Any = None
    work: Any = None
    worker_id: str = ""
    slot: DeviceSlot | None = None
    is_out: bool = False


def _name(address: str) -> str:
    return f"Worker {address}"


class DaskTransport:
    def __init__(
        self, address: str, selectors: Sequence[str], sensing: Sensing, observer: Observer
    ) -> None:
        self.inbox: Inbox = Inbox()
        self._address, self._observer = address, observer
        self._wishes = fingerprint(), list(selectors), sensing
        self._members: dict[str, _Member] = {}
        self._next_poll, self._has_said_empty = 0.0, False
        self._topic = f"gemm-tuner-{uuid.uuid4().hex}"
        self._client = connect(address)
        for log in _LOGS:
            log.addFilter(_has_no_traceback)
        with self._connected():
            self._client.subscribe_topic(self._topic, self._receive)

    @property
    def is_joining(self) -> bool:
        return any(not (each.slot or each.is_out) for each in self._members.values())

    @property
    def is_empty(self) -> bool:
        return not self._members

    def poll(self) -> None:
        with self._connected():
            if time.monotonic() >= self._next_poll:
                self._list_workers()
                self._next_poll = time.monotonic() + _POLL_INTERVAL_S
            for member in list(self._members.values()):
                if not member.is_out and (message := self._progress(member)):
                    self._tell(member, message)

    def assign(self, name: str, spec: RunSpec, assignment: Assignment) -> None:
        member = self._members.get(name)
        if not (member and member.slot) or member.is_out:  # the inbox says so
            return
        with self._connected():
            if not member.handle:
                opening = pickle.dumps((self._with_its_sharers(member.slot), spec))
                member.handle = self._submit(member.address, dask_tasks.open_runner, opening)
            given = member.handle, pickle.dumps(assignment), member.worker_id, self._topic
            member.work = self._submit(member.address, dask_tasks.work, *given)

    def close(self) -> None:
        self._client.close()

    def _with_its_sharers(self, slot: DeviceSlot) -> DeviceSlot:
        """Of the devices that it sees, only those that have workers take cores."""
        slots = (each.slot for each in self._members.values() if each.slot and not each.is_out)
        at_work = {each.hardware for each in slots if each.host == slot.host}
        return replace(slot, sharers=min(slot.sharers, len(at_work)))

    def _submit(self, address: str, function: Callable[..., Any], *arguments: object) -> Any:
        return self._client.submit(function, *arguments, workers=[address], pure=False)

    def _receive(self, event: tuple[float, tuple[str, bytes]]) -> None:
        """In the client's thread."""
        address, messages = event[1]
        self.inbox.put((_name(address), pickle.loads(messages)))

    def _list_workers(self) -> None:
        present = {_name(address): address for address in self._client.nthreads()}
        for name in self._members.keys() - present.keys():
            if not (member := self._members.pop(name)).is_out:
                self._tell(member, Gone("it has left the cluster.", has_left=True))
        for name in sorted(present.keys() - self._members.keys()):
            # Through the standard library, so that a worker of any release can answer.
            asked = self._submit(present[name], pkgutil.resolve_name, "tuner:__version__")
            self._members[name] = _Member(present[name], asked)
        if not (present or self._has_said_empty):
            self._observer.notice(f"Waiting for a worker to join {self._address}.")
        self._has_said_empty = not present

    def _progress(self, member: _Member) -> Message | None:
        """Takes it a step further, if its last has ended."""
        latest = member.work or member.introduction or member.version
        if latest.status == "cancelled":
            return Gone("its task was cancelled.")
        if latest.status == "error":
            if isinstance(error := latest.exception(), distributed.KilledWorker):
                return Gone("it has died.", has_left=True)
            if isinstance(error, dask_tasks.Restarted):
                del self._members[_name(member.address)]  # so it will be met as a newcomer
                return Gone("it has been started again.", has_left=True)
            if "deserialization of the task graph" in str(error):
                raise InputError(
                    f"The scheduler at {self._address} cannot read a task. Install gemm-tuner "
                    f"{__version__} for it too, and start it again."
                )
            return Gone(f"it cannot run gemm-tuner {__version__}: {error!r}", is_fault=True)
        if member.slot or latest.status != "finished":
            return None
        try:
            answer: tuple[str, Message] | str = latest.result(timeout=_POLL_INTERVAL_S)
        except TimeoutError:  # it may have just died
            return None
        if not isinstance(answer, str):
            member.worker_id, message = answer
            return message
        if answer != __version__:
            return Gone(f"it has gemm-tuner {answer}, but this is {__version__}.", is_fault=True)
        member.introduction = self._submit(member.address, dask_tasks.introduce, *self._wishes)
        return None

    def _tell(self, member: _Member, message: Message) -> None:
        if isinstance(message, DeviceSlot):
            member.slot = message
        else:
            member.is_out = True
            member.version = member.introduction = member.handle = member.work = None
        self.inbox.put((_name(member.address), [message]))

    @contextmanager
    def _connected(self) -> Iterator[None]:
        lost = DeviceError(
            f"The scheduler at {self._address} is lost. Once it is back, run the same command."
        )
        try:
            if self._client.status != "running":
                raise lost
            yield
        except (OSError, distributed.client.ClosedClientError):
            raise lost from None
