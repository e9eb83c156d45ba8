"""The handle on a station's process."""

import weakref
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack

from tuner.device.cache import BuildCache
from tuner.device.cache_folders import run_environment
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.engine.cluster.messages import Assignment, Commission, Done, Dropped, Gone, Message
from tuner.engine.cluster.station import Station
from tuner.engine.seat import Seat
from tuner.errors import TunerError

_MOST_CRASHES = 3  # in a row


class Post:
    """The process ends when the post is closed or dropped."""

    def __init__(self, seat: Seat, commission: Commission, unset: Container[str] = ()) -> None:
        """The station does not inherit the variables in `unset`."""
        self._crashes = 0
        resources = ExitStack()
        environment = resources.enter_context(run_environment())
        self._child = Child(Station, seat, commission, environment, unset=unset)
        resources.callback(BuildCache(environment, seat.device).trim)
        resources.callback(self._child.stop)
        self.close = weakref.finalize(self, resources.close)

    def work(
        self, assignment: Assignment, is_wanted: Callable[[], bool]
    ) -> Iterator[list[Message]]:
        """The station's messages as they come. Only for a thread that outlives the post."""
        has_begun = False
        try:
            self._child.call(None, Station.begin, assignment)
            has_begun = True
            while is_wanted():
                if news := self._child.call(None, Station.news):
                    yield news
                    if isinstance(news[-1], Done):
                        self._crashes = 0
                        return
                    if isinstance(news[-1], Gone | Exception):
                        break
        except (ChildCrashed, ChildTimedOut) as error:
            self._crashes += 1
            if has_begun and self._crashes < _MOST_CRASHES:
                yield [Dropped(f"its process {error}")]
                return
            yield [Gone(f"its process {error}")]
        except (TunerError, OSError) as error:
            yield [Gone(str(error))]
        except Exception as error:
            yield [error]
        self.close()
