"""The handle on a runner's process."""

import weakref
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack

from tuner.device.cache import BuildCache
from tuner.device.cache_folders import run_environment
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.engine.cluster.device_runner import DeviceRunner
from tuner.engine.cluster.messages import Assignment, Done, Dropped, Gone, Message, RunSpec
from tuner.engine.device_slot import DeviceSlot
from tuner.errors import TunerError

_MOST_CRASHES = 3  # in a row


class RunnerHandle:
    """The process ends when the handle is closed or dropped."""

    def __init__(self, slot: DeviceSlot, spec: RunSpec, unset: Container[str] = ()) -> None:
        """The runner does not inherit the variables in `unset`."""
        self._crashes = 0
        resources = ExitStack()
        environment = resources.enter_context(run_environment())
        self._child = Child(DeviceRunner, slot, spec, environment, unset=unset)
        resources.callback(BuildCache(environment, slot.device).trim)
        resources.callback(self._child.stop)
        self.close = weakref.finalize(self, resources.close)

    def work(
        self, assignment: Assignment, is_wanted: Callable[[], bool]
    ) -> Iterator[list[Message]]:
        """The runner's messages as they come. Only for a thread that outlives the handle."""
        has_begun = False
        try:
            self._child.call(None, DeviceRunner.begin, assignment)
            has_begun = True
            while is_wanted():
                if messages := self._child.call(None, DeviceRunner.messages):
                    yield messages
                    if isinstance(messages[-1], Done):
                        self._crashes = 0
                        return
                    if isinstance(messages[-1], Gone | Exception):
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
