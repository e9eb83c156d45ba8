"""The build pool. Each solution is built once, whatever the number of sizes."""

import os
import queue
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from tuner.device.info import DeviceInfo
from tuner.device.program import Program
from tuner.device.runtime import Binary, BuildError, Runtime
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut, DriverError
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Status

# Each builder has a context, which takes device memory. They may use a quarter of it.
_CONTEXT_BYTES = 2**29
_MAX_BUILDERS = 32


@dataclass(frozen=True)
class Build:
    program: Program
    binary: Binary | None
    status: Status = "ok"
    log: str = ""


def builder_count(device: DeviceInfo) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if device.kind == "cpu":
        return min(cores or 1, _MAX_BUILDERS)
    # The parent and the device worker each need a core.
    room = device.global_memory_bytes // 4 // _CONTEXT_BYTES
    return max(min((cores or 1) - 2, room, _MAX_BUILDERS), 1)


class BuildPool:
    def __init__(self, device: DeviceInfo, timeout_s: float, phases: Phases) -> None:
        self._timeout_s = timeout_s
        self._phases = phases
        self._shares_cores = device.kind == "cpu"
        self._children = [Child(Runtime, device) for _ in range(builder_count(device))]
        self._idle: queue.LifoQueue[Child[Runtime]] = queue.LifoQueue()
        for child in self._children:
            self._idle.put(child)
        self._threads = ThreadPoolExecutor(len(self._children), "build")
        self._builds: dict[str, Future[Build]] = {}
        self.lookahead = len(self._children) * (1 if self._shares_cores else 3)

    def get(self, solution: Solution, upcoming: Iterable[Solution] = ()) -> Build:
        """Wait for one build, and start those that will be wanted next.

        Builds would disturb the timing of a CPU device, so for one, none is left running.
        """
        if self._shares_cores and solution.name in self._builds:
            upcoming = ()
        futures = [self._start(each) for each in (solution, *upcoming)]
        if self._shares_cores:
            wait(futures)
        return futures[0].result()

    def _start(self, solution: Solution) -> Future[Build]:
        if solution.name not in self._builds:
            with self._phases.step("generate"):
                program = solution.program()
            self._builds[solution.name] = self._threads.submit(self._build, program)
        return self._builds[solution.name]

    def _build(self, program: Program) -> Build:
        child = self._idle.get()
        try:
            with self._phases.step("build"):
                return Build(program, child.call(self._timeout_s, Runtime.build, program))
        except BuildError as error:
            return Build(program, None, "build_failed", str(error))
        except ChildTimedOut as error:
            return Build(program, None, "timeout", f"the compiler {error}")
        except ChildCrashed as error:
            return Build(program, None, "crashed", f"the compiler {error}")
        except DriverError as error:
            raise DeviceError(f"A builder cannot open the device: {error}") from None
        finally:
            self._idle.put(child)

    def close(self) -> None:
        for child in self._children:
            child.abort()
        self._threads.shutdown(cancel_futures=True)
        for child in self._children:
            child.stop()
