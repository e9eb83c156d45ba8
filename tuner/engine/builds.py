"""The build pool. Each source is built once, whatever the solutions and sizes that share it."""

import itertools
import os
import pickle
import queue
import tempfile
import threading
import zlib
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from tuner.device.builder import Builder
from tuner.device.cache import BuildCache
from tuner.device.program import Program
from tuner.device.runtime import Binary, BuildError
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.gemm.problem import ceil_div
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Status
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError
from tuner.targets.drivers import driver_of

# Each builder has a context, which takes device memory. They may use a quarter of it.
_CONTEXT_BYTES = 2**29
_MAX_BUILDERS = 32

# About what each builder adds to the end of a run on a GPU.
_CONTEXT_CLOSING_S = 0.08

# Compilers leak, so a builder is replaced after this many builds.
_BUILDS_PER_PROCESS = 250

# A compiler allocates and frees without rest. Keeping the pages makes it about a tenth faster.
_MALLOC = (
    "hugetlb=1 trim_threshold=1073741824 mmap_threshold=33554432 top_pad=67108864 tcache_count=2000"
)
_BUILDER_ENVIRONMENT = {
    "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{setting}" for setting in _MALLOC.split()),
    "OPENBLAS_NUM_THREADS": "1",
}


@dataclass(frozen=True)
class Build:
    program: Program
    binary: Binary | None
    status: Status = "ok"
    log: str = ""
    limit_s: float | None = None


def builder_count(device: DeviceInfo, sharers: int = 1) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = ceil_div(cores or 1, sharers)
    room = cores if device.kind == "cpu" else device.global_memory_bytes // 4 // _CONTEXT_BYTES
    return max(min(cores, room, _MAX_BUILDERS), 1)


def teardown_s(device: DeviceInfo) -> float:
    return 0.0 if device.kind == "cpu" else builder_count(device) * _CONTEXT_CLOSING_S


class _Spool:
    """Finished builds wait in a nameless file, so that memory does not grow with the run."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._lock = threading.Lock()

    def put(self, build: Build) -> range:
        packed = zlib.compress(pickle.dumps(build), 1)
        with self._lock:
            start = self._file.seek(0, os.SEEK_END)
            return range(start, start + self._file.write(packed))

    def get(self, where: range) -> Build:
        with self._lock:
            self._file.seek(where.start)
            build: Build = pickle.loads(zlib.decompress(self._file.read(len(where))))
        return build

    def close(self) -> None:
        self._file.close()


class BuildPool:
    """Builds would disturb the timing of a CPU device, so for one, no wait leaves any running."""

    def __init__(
        self,
        device: DeviceInfo,
        environment: Mapping[str, str],
        timeout_s: float,
        phases: Phases,
        sharers: int = 1,
        is_host_metered: bool = False,
    ) -> None:
        """`sharers` pools divide the host's cores. Builds would add to a metered host's power."""
        self._timeout_s = timeout_s
        self.size = builder_count(device, sharers)
        self.shares_cores = device.kind == "cpu" or is_host_metered
        self.cached = 0  # how many builds an earlier run had made
        self._phases = phases
        self._cache = BuildCache(environment, device)
        variables = {**_BUILDER_ENVIRONMENT, **driver_of(device).builder_environment, **environment}
        self._children = [Child(Builder, device, environment=variables) for _ in range(self.size)]
        self._idle: queue.LifoQueue[Child[Builder]] = queue.LifoQueue()
        for child in self._children:
            self._idle.put(child)
        self._refusals = itertools.count(1)
        self._threads = ThreadPoolExecutor(self.size, "build")
        self._spool = _Spool()
        self._digests: dict[str, str] = {}  # by solution
        self._builds: dict[str, Future[range] | range] = {}  # by digest
        self._unfinished: dict[Future[range], str] = {}

    def start(self, solutions: Iterable[Solution]) -> None:
        for solution in solutions:
            if not self.has_started(solution):
                with self._phases.step("generate"):
                    program = solution.program()
                self._digests[solution.name] = program.digest
                if program.digest not in self._builds:
                    future = self._threads.submit(self._build, program)
                    self._builds[program.digest] = future
                    self._unfinished[future] = program.digest

    def has_started(self, solution: Solution) -> bool:
        return self._digests.get(solution.name) in self._builds

    def digest(self, solution: Solution) -> str:
        return self._digests.get(solution.name) or solution.program().digest

    def first_built(self, solutions: Sequence[Solution], wait_s: float | None) -> Solution | None:
        """Of these started builds, the first in the list to be ready."""
        if self.shares_cores:
            wait(self._unfinished)
        self._unfinished = {f: digest for f, digest in self._unfinished.items() if not f.done()}
        states = [self._builds[self._digests[solution.name]] for solution in solutions]
        futures = [state for state in states if isinstance(state, Future)]
        if len(futures) == len(states):
            wait(futures, wait_s, FIRST_COMPLETED)
        ready = (not isinstance(state, Future) or state.done() for state in states)
        return next(itertools.compress(solutions, ready), None)

    def get(self, solution: Solution) -> Build:
        self.start([solution])
        self.first_built([solution], None)
        digest = self._digests[solution.name]
        if isinstance(where := self._builds[digest], Future):
            where = self._builds[digest] = where.result()
        return self._spool.get(where)

    def drop_waiting(self) -> None:
        """Forget the builds that have not begun."""
        for future in filter(Future.cancel, list(self._unfinished)):
            del self._builds[self._unfinished.pop(future)]

    def _build(self, program: Program) -> range:
        child, is_spare = self._idle.get(), False
        try:
            if child.calls >= _BUILDS_PER_PROCESS:
                child.stop()
            was_used = child.is_running
            build = self._attempt(child, program)
            if build.status == "crashed" and was_used:  # an earlier build may be to blame
                build = self._attempt(child, program)
        except (DriverError, ChildCrashed, ChildTimedOut) as error:
            # A busy device may lack room for so many contexts. Then fewer builders share the work.
            is_spare = isinstance(error, DriverError) and next(self._refusals) < self.size
            if not is_spare:
                raise DeviceError(f"A builder cannot open the device: {error}") from None
        finally:
            if not is_spare:
                self._idle.put(child)
        return self._build(program) if is_spare else self._spool.put(build)

    def _attempt(self, child: Child[Builder], program: Program) -> Build:
        """It raises only if the builder cannot start."""
        child.start()
        limit_s = self._timeout_s
        try:
            with self._phases.step("build"):
                binary, was_cached = child.call(limit_s, Builder.build, program)
        except (BuildError, DriverError) as error:
            return Build(program, None, "build_failed", str(error))
        except ChildTimedOut as error:
            return Build(program, None, "timeout", f"the compiler {error}", limit_s)
        except ChildCrashed as error:
            return Build(program, None, "crashed", f"the compiler {error}")
        self.cached += was_cached
        return Build(program, binary)

    def close(self) -> None:
        for child in self._children:
            child.abort()
        self._threads.shutdown(cancel_futures=True)
        for child in self._children:
            child.stop()
        self._spool.close()
        self._cache.trim()
