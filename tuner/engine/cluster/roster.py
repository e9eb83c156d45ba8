"""Who may take part in a run: stations of one model, so that their timings can be ranked."""

import queue
import time
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from tuner.engine.cluster.crew import Crew
from tuner.engine.cluster.messages import Arrived, Assignment, Commission, Gone, Message
from tuner.engine.observer import Observer
from tuner.engine.seat import Seat
from tuner.errors import InputError

# How long to wait for a message before looking for arrivals and losses.
_TICK_S, _MUSTERING_TICK_S = 0.5, 0.05

# A worker that takes longer to answer, being busy with other work, joins late.
_MUSTER_S = 30


class Roster:
    def __init__(self, crew: Crew, objective: str, observer: Observer) -> None:
        """Waits for a first station. Raises `InputError` if any that is there cannot serve."""
        self.crew, self._objective, self._observer = crew, objective, observer
        self.present: dict[str, Seat] = {}
        self._last_has_left = False
        self.first: Seat = self._muster()

    @property
    def devices(self) -> int:
        """How many stations can work side by side."""
        return len({seat.hardware for seat in self.present.values()})

    @property
    def expects_more(self) -> bool:
        """Whether it is worth waiting, when no station is left."""
        return self._last_has_left or self.crew.is_mustering

    def idle(self, busy: Container[str]) -> list[str]:
        """Those whose hardware is free, the longest idle first."""
        taken = {seat.hardware for name, seat in self.present.items() if name in busy}
        return [name for name, seat in self.present.items() if seat.hardware not in taken]

    def send(self, name: str, commission: Commission, assignment: Assignment) -> None:
        self.present[name] = self.present.pop(name)
        self.crew.assign(name, commission, assignment)

    def hear(self) -> Iterator[tuple[str, Message]]:
        """What admitted stations have said, after a short wait if there is nothing."""
        for name, message in self._messages():
            if isinstance(message, Arrived):
                if reason := self._objection(message.seat):
                    self._observer.notice(f"{name} is left out: {reason}")
                else:
                    self._admit(name, message.seat)
            elif isinstance(message, Gone):
                self._observer.notice(f"{name} is out: {message.reason}")
                if self.present.pop(name, None):
                    self._last_has_left = message.has_left
                    yield name, message
            elif name in self.present:
                yield name, message

    def _messages(self) -> Iterator[tuple[str, Message]]:
        self.crew.look()
        inbox = self.crew.inbox
        try:
            batches = [inbox.get(timeout=_MUSTERING_TICK_S if self.crew.is_mustering else _TICK_S)]
        except queue.Empty:
            return
        batches += [inbox.get() for _ in range(inbox.qsize())]
        yield from ((name, message) for name, messages in batches for message in messages)

    def _muster(self) -> Seat:
        seats: dict[str, Seat] = {}
        reason = ""
        deadline = time.monotonic() + _MUSTER_S
        while True:
            for name, message in self._messages():
                if isinstance(message, Arrived):
                    seats[name] = message.seat
                elif isinstance(message, Gone):
                    if message.is_fault:
                        raise InputError(f"{name} is refused: {message.reason}")
                    seats.pop(name, None)
                    self._observer.notice(reason := f"{name} is out: {message.reason}")
            is_settled = not self.crew.is_mustering and self.crew.inbox.empty()
            if seats and (is_settled or time.monotonic() > deadline):
                break
            if is_settled and not self.crew.is_empty:
                break
        if not seats:
            raise InputError(f"No worker has a device to offer. {reason}")
        _require_one_model(seats)
        for name, seat in seats.items():
            if lack := seat.lack(self._objective):
                raise InputError(f"{name}: {lack}")
            self._admit(name, seat)
        return next(iter(seats.values()))

    def _objection(self, seat: Seat) -> str | None:
        if seat.device.model != self.first.device.model:
            its, ours = (_model(each, (seat, self.first)) for each in (seat, self.first))
            return f"it has {its}, but this run is on {ours}."
        return seat.lack(self._objective)

    def _admit(self, name: str, seat: Seat) -> None:
        sharing = [other for other, its in self.present.items() if its.hardware == seat.hardware]
        turns = f" {sharing[0]} has the same hardware, so they take turns." if sharing else ""
        self._observer.notice(f"{name}: {seat.device} on {seat.host}.{turns}")
        self.present[name] = seat


def _model(seat: Seat, among: Iterable[Seat]) -> str:
    return f"{seat.device.name_among(each.device for each in among)}, driver {seat.device.driver}"


def _require_one_model(seats: dict[str, Seat]) -> None:
    names = defaultdict(list)
    for name, seat in seats.items():
        names[_model(seat, seats.values())].append(name)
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
