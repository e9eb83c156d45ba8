"""Stepping in front of PyTorch's own kernels for products, to log calls or to take them over.

The dispatcher gets there after autocast, autograd and tensor subclasses have done their work. So
what arrives is plain dense tensors, from eager code, backward passes and compiled code alike.
Each call that is intercepted costs some microseconds, so an operator is intercepted only while it
has to be.
"""

import os
import threading
import warnings
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any

import torch

from tuner.gemm.problem import Problem
from tuner.library import recorder
from tuner.library.recorder import Recorder
from tuner.torch import devices
from tuner.torch.plan import PLANS_KEPT, Plan
from tuner.torch.products import OPERATORS, Call
from tuner.torch.routes import Routes
from tuner.torch.untraced import untraced

# Another thread may have found one of our kernels and be waiting for the GIL, so a kernel is kept
# for long after it has been removed.
_removed: deque[Any] = deque(maxlen=2**14)


class Log:
    def __init__(self, to: Recorder) -> None:
        self._recorder = to
        self._counters: dict[Hashable, Callable[[], None] | None] = {}

    def count(self, key: Hashable, ran: Plan | Callable[[], Problem | None]) -> None:
        """Given the plan that ran a call, or else a way to find its problem."""
        key = key, ran if isinstance(ran, Plan) else None
        if (counter := self._counters.get(key, False)) is False:
            if len(self._counters) >= PLANS_KEPT:
                self._counters.clear()
            if isinstance(ran, Plan):
                counter = self._recorder.counter(ran.problem, ran.selection, ran.solution)
            else:
                counter = self._recorder.counter(problem, "none") if (problem := ran()) else None
            self._counters[key] = counter
        if callable(counter):
            counter()


_log_of = cache(Log)


class _Interception:
    """There is one, since the dispatcher serves the whole process."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.recordings: list[Log] = []
        self.accelerations: list[Any] = []  # the last one holds
        self.routes: Routes | None = None
        self.logs: list[Log] = []
        self._is_suspended = False
        self._libraries: dict[tuple[str, str], tuple[Any, list[Any]]] = {}

    def all_logs(self) -> list[Log]:
        named = recorder.from_environment()
        return [*self.recordings, _log_of(named)] if named else self.recordings[:]

    def refresh(self) -> None:
        with self.lock:
            if not self._is_suspended:
                routes = self.accelerations[-1].routes() if self.accelerations else None
                self._use(routes, self.all_logs() if routes or self.recordings else [])

    @contextmanager
    def within(self, blocks: list[Any], block: Any) -> Iterator[None]:
        """`blocks` is the recordings or the accelerations."""
        with self.lock:
            blocks.append(block)
        try:
            self.refresh()
            yield
        finally:
            with self.lock:
                del blocks[max(i for i, each in enumerate(blocks) if each is block)]
                self.refresh()

    @contextmanager
    def only(self, routes: Routes | None) -> Iterator[None]:
        """For measuring: no other routes, and no logs."""
        with self.lock:
            self._is_suspended = True
            try:
                self._use(routes, [])
                yield
            finally:
                self._is_suspended = False
                self.refresh()

    def _use(self, routes: Routes | None, logs: list[Log]) -> None:
        self.routes, self.logs = routes, logs
        own = devices.backend.dispatch_key
        wanted = {(name, own) for name in (routes.operators if routes else ())}
        if logs:
            keys = "CPU", *[own] * torch._C._dispatch_has_kernel_for_dispatch_key("aten::mm", own)
            wanted |= {(name, key) for name in OPERATORS for key in keys}
        for each in self._libraries.keys() - wanted:
            library, kernels = self._libraries.pop(each)
            _removed.append(kernels)
            library._destroy()
        for each in wanted - self._libraries.keys():
            self._libraries[each] = self._register(*each)

    def _register(self, operator: str, key: str) -> tuple[Any, list[Any]]:
        library, kernels = torch.library.Library("aten", "IMPL"), []
        for name in (operator, f"{operator}.out"):
            own = torch.library.get_kernel(f"aten::{name}", key).call_boxed
            # PyTorch warns of the first kernel that it ever sees replaced.
            with nullcontext() if _removed else warnings.catch_warnings(action="ignore"):
                library.impl(name, self._kernel(operator, own), key, with_keyset=True)
            kernels.append(torch.library.get_kernel(f"aten::{name}", key))
        return library, kernels

    def _kernel(self, operator: str, own: Callable[..., Any]) -> Callable[..., Any]:
        @untraced
        def kernel(keyset: Any, *tensors: Any, **options: Any) -> Any:
            signature: tuple[Any, ...]
            signature = operator, *[(x.shape, x.stride(), x.dtype, x.device) for x in tensors]
            out = None
            if options:
                if (out := options.get("out")) is not None:
                    signature += ((out.shape, out.stride(), out.dtype, out.device),)
                signature += options.get("alpha"), options.get("beta")
            plan = result = None
            if routes := self.routes:
                try:
                    plan = routes.plans[signature]
                except KeyError:
                    plan = routes.add(signature, Call(operator, tensors, **options))
                result = plan and plan.run(tensors, out)
            if result is None:
                plan, result = None, own(keyset, *tensors, **options)
            for log in self.logs:
                log.count(signature, plan or Call(operator, tensors, **options).problem)
            return result

        return kernel


interception = _Interception()


@contextmanager
def record(path: str | os.PathLike[str]) -> Iterator[None]:
    """Adds the products of every thread to a log, as `GEMM_TUNER_LOG` does. It needs no GPU."""
    with Recorder(path) as to, interception.within(interception.recordings, Log(to)):
        yield
