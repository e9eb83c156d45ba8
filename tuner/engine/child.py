"""An object that lives in a process of its own, so that a crash or a hang costs only one call."""

import contextlib
import ctypes
import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Container, Mapping
from typing import IO, Any, Concatenate, Generic, ParamSpec, TypeVar

import pyopencl as cl

from tuner.targets.driver import DriverError

Host = TypeVar("Host")
Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_TICK_S = 0.25
_START_TIMEOUT_S = 300
_PR_SET_PDEATHSIG = 1


class ChildCrashed(Exception):
    """The message says how it ended, and what it last printed."""


class ChildTimedOut(Exception):
    pass


class Child(Generic[Host]):
    """Hosts `factory(*arguments)`. The process starts when first needed, and again after a loss."""

    def __init__(
        self,
        factory: Callable[..., Host],
        *arguments: object,
        environment: Mapping[str, str] | None = None,
        unset: Container[str] = (),
    ) -> None:
        self.calls = 0  # made of the present process
        self._environment, self._unset = dict(environment or {}), unset
        self._recipe = factory, arguments
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def call(
        self,
        timeout_s: float | None,
        method: Callable[Concatenate[Host, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """`method(host, ...)` in the child. What it raises is raised here."""
        self.start()
        self.calls += 1
        result: Result = self._exchange((method, args, kwargs), timeout_s)
        return result

    def start(self) -> None:
        if self._process:
            return
        with self._lock:
            if self._closed:
                raise ChildCrashed("was shut down")
            self._output = tempfile.TemporaryFile()  # noqa: SIM115
            self._process = self._launch(
                {name: value for name, value in os.environ.items() if name not in self._unset}
                | self._environment
                # pyopencl's own disk cache fails in a read-only home, and saves nothing here.
                | {"PYTHONPATH": _import_path(), "PYOPENCL_NO_CACHE": "1"}
            )
        try:
            self._exchange(self._recipe, _START_TIMEOUT_S)
        except BaseException:
            self.stop()
            raise

    def _launch(self, environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            env=environment,
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )

    def _exchange(self, request: object, timeout_s: float | None) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        answered, expired = threading.Event(), threading.Event()

        def watch(left_s: float) -> None:
            # In ticks, so that time for which this process was suspended does not count.
            while not answered.wait(min(left_s, _TICK_S)):
                if (left_s := left_s - _TICK_S) <= 0:
                    expired.set()
                    _kill(process)
                    return

        watcher = threading.Thread(target=watch, args=(timeout_s or math.inf,), daemon=True)
        watcher.start()
        try:
            _send(process.stdin, request)
            failed, value = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            ending = self._ending(process)
            self.stop()
            if not expired.is_set():
                raise ChildCrashed(ending) from None
        finally:
            answered.set()
            watcher.join()
        if expired.is_set():
            self.stop()
            raise ChildTimedOut(f"took more than {timeout_s:.3g} s")
        if failed:
            raise value
        return value

    def _ending(self, process: subprocess.Popen[bytes]) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(2)
        code = process.returncode or 0
        ending = f"ended with status {code}" if code >= 0 else f"died: {signal.strsignal(-code)}"
        self._output.seek(max(self._output.seek(0, os.SEEK_END) - 300, 0))
        return f"{ending} {self._output.read().decode(errors='replace')}".strip()

    def stop(self) -> None:
        """End the process. The next call starts another. Only for the thread that calls."""
        if process := self._process:
            self._process, self.calls = None, 0
            _kill(process)
            with contextlib.suppress(BrokenPipeError), process, self._output:
                pass  # closes the pipes and waits

    def abort(self) -> None:
        """From any thread: fail the call in flight, and every later one."""
        with self._lock:
            self._closed = True
            if process := self._process:
                _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With any linker that it has started."""
    if hasattr(os, "killpg") and process.returncode is None:
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _import_path() -> str:
    return os.pathsep.join(entry or os.curdir for entry in sys.path)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """The child's side."""
    if sys.platform == "linux":  # in case a driver hangs while it holds the interpreter's lock
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # drivers and kernels print to standard output
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes when the parent dies, however it dies, and even if a kernel hangs here.
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

    def answer(function: Callable[..., Any], *args: Any, **kwargs: Any) -> tuple[bool, Any]:
        try:
            return False, function(*args, **kwargs)
        except cl.Error as error:
            return True, DriverError(str(error))
        except Exception as error:
            error.add_note(f"In a child process:\n{traceback.format_exc()}")
            return True, error

    threading.Thread(target=listen, daemon=True).start()
    factory, arguments = requests.get()
    failed, host = answer(factory, *arguments)
    _send(replies, (failed, host if failed else None))
    while True:
        method, args, kwargs = requests.get()
        _send(replies, answer(method, host, *args, **kwargs))
