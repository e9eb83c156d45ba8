"""Device workers forked from a process that has only imported the package.

Each is still a new process that loads the driver for itself, so no test inherits another's damage.
"""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle
from pathlib import Path

from tuner.engine import child, worker


class ForkServer:
    def __init__(self):
        self.is_used = False
        self._process, self._lock = None, threading.Lock()

    def install(self, patch):
        if sys.platform == "linux":  # elsewhere, the system's own libraries may not survive a fork
            patch.setattr(worker, "Child", partial(_Worker, self))

    def fork(self, environment, streams):
        """Returns the process's id. `streams` become its standard input, output and error."""
        with self._lock:
            if not self._process:
                self._start(environment)
            self._line.send((_fork, environment, Path.cwd()))
            for each in streams:
                send_handle(self._line, each, self._process.pid)
            return self._line.recv()

    def poll(self, pid):
        with self._lock:
            self._line.send((_poll, pid))
            return self._line.recv()

    def _start(self, environment):
        ours, theirs = socket.socketpair()
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        with theirs:
            self._process = subprocess.Popen(
                command, stdin=theirs, env=environment, start_new_session=True
            )
        self._line = Connection(ours.detach())

    def close(self):
        if self._process:
            self._line.close()
            self._process.wait()
            self._process = None


class _Worker(child.Child):
    def __init__(self, server, *arguments, **options):
        super().__init__(*arguments, **options)
        self._server = server

    def _launch(self, environment):
        if not self._server.is_used:
            return super()._launch(environment)
        return _Forked(self._server, environment, self._output)


class _Forked:
    """As much of `Popen` as a `Child` uses."""

    def __init__(self, server, environment, output):
        self._server, self.returncode = server, None
        requests, replies = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(requests[1], "wb"), os.fdopen(replies[0], "rb")
        try:
            self.pid = server.fork(environment, (requests[0], replies[1], output.fileno()))
        finally:
            os.close(requests[0])
            os.close(replies[1])

    def wait(self, timeout=float("inf")):
        deadline = time.monotonic() + timeout
        while self.returncode is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("worker", timeout)
            time.sleep(0.005)
            self.returncode = self._server.poll(self.pid)

    def kill(self):
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.stdout.close()
            self.stdin.close()
        finally:
            self.wait()


def _fork(line, environment, folder):
    streams = [recv_handle(line) for _ in range(3)]
    if pid := os.fork():
        for each in streams:
            os.close(each)
        return pid
    try:
        line.close()
        os.setsid()
        for number, each in enumerate(streams):
            os.dup2(each, number)
            os.close(each)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:] = environment["PYTHONPATH"].split(os.pathsep)
        child.serve()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _poll(line, pid):
    has_ended, status = os.waitpid(pid, os.WNOHANG)
    return os.waitstatus_to_exitcode(status) if has_ended else None


def serve():
    line = Connection(os.dup(0))
    while True:
        try:
            function, *arguments = line.recv()
        except EOFError:
            return
        line.send(function(line, *arguments))
