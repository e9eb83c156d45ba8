"""Who may take part in a run: runners of one model, so that their timings can be ranked."""

import queue
import time
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from tuner.engine.cluster.messages import Assignment, Gone, Message, RunSpec
from tuner.engine.cluster.transport import Transport
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.observer import Observer
from tuner.errors import InputError

# How long to wait for a message before looking for arrivals and losses.
_TICK_S, _JOINING_TICK_S = 0.5, 0.05

# A worker that takes longer to answer, being busy with other work, joins late.
_JOINING_S = 30


class DeviceRegistry:
    def __init__(self, transport: Transport, objective: str, observer: Observer) -> None:
        """Waits for a first runner. Raises `InputError` if any that is there cannot serve."""
        self.transport, self._objective, self._observer = transport, objective, observer
        self.present: dict[str, DeviceSlot] = {}
        self._last_has_left = False
        self.first: DeviceSlot = self._await_first()

    @property
    def devices(self) -> int:
        """How many runners can work side by side."""
        return len({slot.hardware for slot in self.present.values()})

    @property
    def expects_more(self) -> bool:
        """Whether it is worth waiting, when no runner is left."""
        return self._last_has_left or self.transport.is_joining

    def idle(self, busy: Container[str]) -> list[str]:
        """Those whose hardware is free, the longest idle first."""
        taken = {slot.hardware for name, slot in self.present.items() if name in busy}
        return [name for name, slot in self.present.items() if slot.hardware not in taken]

    def send(self, name: str, spec: RunSpec, assignment: Assignment) -> None:
        self.present[name] = self.present.pop(name)
        self.transport.assign(name, spec, assignment)

    def receive(self) -> Iterator[tuple[str, Message]]:
        """What admitted runners have said, after a short wait if there is nothing."""
        for name, message in self._messages():
            if isinstance(message, DeviceSlot):
                if reason := self._reason_against(message):
                    self._observer.notice(f"{name} is left out: {reason}")
                else:
                    self._admit(name, message)
            elif isinstance(message, Gone):
                self._observer.notice(f"{name} is out: {message.reason}")
                if self.present.pop(name, None):
                    self._last_has_left = message.has_left
                    yield name, message
            elif name in self.present:
                yield name, message

    def _messages(self) -> Iterator[tuple[str, Message]]:
        self.transport.poll()
        inbox = self.transport.inbox
        try:
            batches = [inbox.get(timeout=_JOINING_TICK_S if self.transport.is_joining else _TICK_S)]
        except queue.Empty:
            return
        batches += [inbox.get() for _ in range(inbox.qsize())]
        yield from ((name, message) for name, messages in batches for message in messages)

    def _await_first(self) -> DeviceSlot:
        slots: dict[str, DeviceSlot] = {}
        reason = ""
        deadline = time.monotonic() + _JOINING_S
        while True:
            for name, message in self._messages():
                if isinstance(message, DeviceSlot):
                    slots[name] = message
                elif isinstance(message, Gone):
                    if message.is_fault:
                        raise InputError(f"{name} is refused: {message.reason}")
                    slots.pop(name, None)
                    self._observer.notice(reason := f"{name} is out: {message.reason}")
            is_settled = not self.transport.is_joining and self.transport.inbox.empty()
            if slots and (is_settled or time.monotonic() > deadline):
                break
            if is_settled and not self.transport.is_empty:
                break
        if not slots:
            raise InputError(f"No worker has a device to offer. {reason}")
        _require_one_model(slots)
        for name, slot in slots.items():
            if lack := slot.lack(self._objective):
                raise InputError(f"{name}: {lack}")
            self._admit(name, slot)
        return next(iter(slots.values()))

    def _reason_against(self, slot: DeviceSlot) -> str | None:
        if slot.device.model != self.first.device.model:
            its, ours = (_model(each, (slot, self.first)) for each in (slot, self.first))
            return f"it has {its}, but this run is on {ours}."
        return slot.lack(self._objective)

    def _admit(self, name: str, slot: DeviceSlot) -> None:
        sharing = [other for other, its in self.present.items() if its.hardware == slot.hardware]
        turns = f" {sharing[0]} has the same hardware, so they take turns." if sharing else ""
        self._observer.notice(f"{name}: {slot.device} on {slot.host}.{turns}")
        self.present[name] = slot


def _model(slot: DeviceSlot, among: Iterable[DeviceSlot]) -> str:
    return f"{slot.device.name_among(each.device for each in among)}, driver {slot.device.driver}"


def _require_one_model(slots: dict[str, DeviceSlot]) -> None:
    names = defaultdict(list)
    for name, slot in slots.items():
        names[_model(slot, slots.values())].append(name)
    if len(names) > 1:
        listed = "".join(
            f"\n  {model}: {first}" + f" and {len(more)} more" * bool(more)
            for model, (first, *more) in names.items()
        )
        raise InputError(
            "Timings from different models or drivers cannot be ranked together. Choose one with "
            "--device or stop the others' workers, give each a folder of its own, and join those "
            f"with `tune merge`:{listed}"
        )
