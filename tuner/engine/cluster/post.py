"""The handle on a station's process."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from tuner.device.cache import BuildCache, run_environment
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.engine.cluster.messages import Assignment, Commission, Done, Gone, Message
from tuner.engine.cluster.station import Station
from tuner.engine.seat import Seat


class Post:
    """The process ends when the post is closed or dropped."""

    def __init__(self, seat: Seat, commission: Commission) -> None:
        resources = ExitStack()
        environment = resources.enter_context(run_environment())
        self._child = Child(Station, seat, commission, environment)
        resources.callback(BuildCache(environment, seat.device).trim)
        resources.callback(self._child.stop)
        self.close = weakref.finalize(self, resources.close)

    def work(
        self, assignment: Assignment, is_wanted: Callable[[], bool]
    ) -> Iterator[list[Message]]:
        """The station's messages as they come. Only for a thread that outlives the post."""
        try:
            self._child.call(None, Station.begin, assignment)
            while is_wanted():
                if news := self._child.call(None, Station.news):
                    yield news
                    if isinstance(news[-1], Done):
                        return
                    if isinstance(news[-1], Gone | Exception):
                        break
        except (ChildCrashed, ChildTimedOut) as error:
            yield [Gone(f"its process {error}")]
        except Exception as error:
            yield [error]
        self.close()
