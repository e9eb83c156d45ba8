"""The runners of a run, however they are reached, and those of this machine."""

import queue
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from tuner.engine.cluster.messages import Assignment, Message, RunSpec
from tuner.engine.cluster.runner_handle import RunnerHandle
from tuner.engine.device_slot import DeviceSlot

# Messages in order, under the name of the runner that they are about.
Inbox = queue.SimpleQueue[tuple[str, list[Message]]]


class Transport(Protocol):
    inbox: Inbox

    def poll(self) -> None:
        """Put any arrivals and losses in the inbox. It is called at least twice a second."""

    @property
    def is_joining(self) -> bool:
        """Whether some are present who have neither arrived nor gone."""

    @property
    def is_empty(self) -> bool:
        """Whether a cluster has no worker at all."""

    def assign(self, name: str, spec: RunSpec, assignment: Assignment) -> None:
        """To a runner that has arrived, and has done its last."""

    def close(self) -> None: ...


class LocalTransport:
    is_joining = is_empty = False

    def __init__(self, slots: Sequence[DeviceSlot]) -> None:
        self.inbox: Inbox = Inbox()
        self._slots = {f"Device {slot.device.index}": slot for slot in slots}
        self._threads = {name: ThreadPoolExecutor(1) for name in self._slots}
        self._handles: dict[str, RunnerHandle] = {}
        self._closed = threading.Event()
        for name, slot in self._slots.items():
            self.inbox.put((name, [slot]))

    def poll(self) -> None:
        pass

    def assign(self, name: str, spec: RunSpec, assignment: Assignment) -> None:
        if name not in self._handles:
            self._handles[name] = RunnerHandle(self._slots[name], spec)
        self._threads[name].submit(self._relay, name, assignment)

    def _relay(self, name: str, assignment: Assignment) -> None:
        for messages in self._handles[name].work(assignment, lambda: not self._closed.is_set()):
            self.inbox.put((name, messages))

    def close(self) -> None:
        self._closed.set()
        for name, handle in self._handles.items():
            self._threads[name].submit(handle.close)
        for thread in self._threads.values():
            thread.shutdown()
