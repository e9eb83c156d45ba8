"""The stations of a run, however they are reached, and those of this machine."""

import queue
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from tuner.engine.cluster.messages import Arrived, Assignment, Commission, Message
from tuner.engine.cluster.post import Post
from tuner.engine.seat import Seat

# Messages in order, under the name of the station that they are about.
Inbox = queue.SimpleQueue[tuple[str, list[Message]]]


class Crew(Protocol):
    inbox: Inbox

    def look(self) -> None:
        """Put any arrivals and losses in the inbox. It is called at least twice a second."""

    @property
    def is_mustering(self) -> bool:
        """Whether some are present who have neither arrived nor gone."""

    @property
    def is_empty(self) -> bool:
        """Whether a cluster has no worker at all."""

    def assign(self, name: str, commission: Commission, assignment: Assignment) -> None:
        """To a station that has arrived, and has done its last."""

    def close(self) -> None: ...


class LocalCrew:
    is_mustering = is_empty = False

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.inbox: Inbox = Inbox()
        self._seats = {f"Device {seat.device.index}": seat for seat in seats}
        self._threads = {name: ThreadPoolExecutor(1) for name in self._seats}
        self._posts: dict[str, Post] = {}
        self._closed = threading.Event()
        for name, seat in self._seats.items():
            self.inbox.put((name, [Arrived(seat)]))

    def look(self) -> None:
        pass

    def assign(self, name: str, commission: Commission, assignment: Assignment) -> None:
        if name not in self._posts:
            self._posts[name] = Post(self._seats[name], commission)
        self._threads[name].submit(self._relay, name, assignment)

    def _relay(self, name: str, assignment: Assignment) -> None:
        for news in self._posts[name].work(assignment, lambda: not self._closed.is_set()):
            self.inbox.put((name, news))

    def close(self) -> None:
        self._closed.set()
        for name, post in self._posts.items():
            self._threads[name].submit(post.close)
        for thread in self._threads.values():
            thread.shutdown()
