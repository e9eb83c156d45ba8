"""A power meter of the user's own: a shell command that prints watts."""

import os
import re
import statistics
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import psutil

from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Reading, Sensor
from tuner.wording import brief

STARTING_S = 10.0  # for its first reading

_PAUSE_S = 0.1  # before a command that has ended is run again
_ENDING_S = 1.0
_LONGEST_LINE = 1000
_WATTS = re.compile(r"\s*(\d{1,9}(?:\.\d{0,20})?(?:e[-+]?0?\d)?)\s*W?\s*", re.IGNORECASE)


class Meter(Sensor):
    """It runs only while it is being read. The device's own sensor gives all but the power."""

    has_power = True
    lag_s = 1.2  # many meters average over a second

    def __init__(self, command: str, device: DeviceInfo, own: Sensor | None) -> None:
        self.source = f"meter, with {own.source}" if own else "meter"
        self._command, self._device, self._own = command, device, own
        self._unread: deque[float] = deque()

    def read(self) -> Reading:
        """The power is None if the meter has printed none since the last time."""
        watts = [self._unread.popleft() for _ in range(len(self._unread))]
        reading = self._own.read() if self._own else Reading()
        return replace(reading, power_w=statistics.fmean(watts) if watts else None)

    def power_limit_w(self) -> float | None:
        return self._own.power_limit_w() if self._own else None

    def fault(self) -> str:
        with self.running() as process:
            if self._unread:
                return ""
            how = process.ending or f"printed no watts in {STARTING_S:g} s"
            last = f" Its last line was: {brief(process.other, 200)}" * bool(process.other)
        return (
            f"The meter `{brief(self._command, 200)}` {how}. It must print a number above 0 on a "
            f"line of its own, and flush it.{last}"
        )

    @contextmanager
    def running(self) -> Iterator["_Process"]:
        self._unread.clear()
        variables = {"GEMM_TUNER_DEVICE_ID": self._device.identity, "PYTHONUNBUFFERED": "1"}
        process = _Process(self._command, variables, self._unread)
        try:
            process.has_answered.wait(STARTING_S)
            yield process
        finally:
            process.stop()


class _Process:
    """Runs the command again whenever it ends, unless it has never given a reading."""

    def __init__(self, command: str, variables: dict[str, str], watts: deque[float]) -> None:
        self.has_answered = threading.Event()  # with a reading, or by ending without one
        self.ending = ""
        self.other = ""  # the last line that was no reading
        self._command, self._variables, self._watts = command, variables, watts
        self._shell: subprocess.Popen[str] | None = None
        self._is_stopped, self._lock = threading.Event(), threading.Lock()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        try:
            while shell := self._start():
                with shell:
                    while shell.stdout and (line := shell.stdout.readline(_LONGEST_LINE)):
                        self._take(line)
                if not self.has_answered.is_set():
                    self.ending = f"ended with status {shell.returncode}, and printed no watts"
                    break
                self._is_stopped.wait(_PAUSE_S)
        except (OSError, ValueError) as error:
            self.ending = f"cannot be started: {error}"
        self.has_answered.set()

    def _start(self) -> subprocess.Popen[str] | None:
        with self._lock:
            if self._is_stopped.is_set():
                return None
            self._shell = subprocess.Popen(
                self._command,
                shell=True,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=os.environ | self._variables,
                errors="replace",
            )
            return self._shell

    def _take(self, line: str) -> None:
        if (found := _WATTS.fullmatch(line)) and float(found[1]) >= 1e-9:
            self._watts.append(float(found[1]))
            self.has_answered.set()
        else:
            self.other = line.strip() or self.other

    def stop(self) -> None:
        """It stays in its parent's process group, so that whatever kills a worker kills it too."""
        with self._lock:
            self._is_stopped.set()
        family = []
        if self._shell and self._shell.returncode is None:
            with suppress(psutil.Error):
                family.append(psutil.Process(self._shell.pid))
        for end in psutil.Process.terminate, psutil.Process.kill:
            family = list({each for process in family for each in _suspended(process)})
            for each in family:
                with suppress(psutil.Error):
                    end(each)
                    each.resume()
            self._thread.join(_ENDING_S)


def _suspended(process: psutil.Process) -> Iterator[psutil.Process]:
    """It and its descendants. One that ran on could start another, which would be missed."""
    with suppress(psutil.Error):
        process.suspend()
        yield process
        for child in process.children():
            yield from _suspended(child)
