"""A real Dask scheduler and real workers, each a process on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
QUIET = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
}


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def kill(process):
    """With all that it has started."""
    with suppress(psutil.Error):
        for each in (top := psutil.Process(process.pid), *top.children(recursive=True)):
            with suppress(psutil.Error):
                each.kill()
    process.wait()


class Cluster:
    def __init__(self, folder, *options, **variables):
        self.folder, self._variables, self._processes = folder, variables, []
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", 0, "--scheduler-file", card, *options)
        wait_until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            kill(process)

    def add_worker(self, *options, **variables):
        """It shares no working folder with the coordinator."""
        given = "--nthreads", 1, "--no-nanny", "--local-directory", self.folder, *options
        return self._start("worker", self.address, *given, **variables)

    def _start(self, role, *options, **variables):
        return self.run(role, "dask", role, *LOOPBACK, *options, **variables)

    def run(self, role, module, *arguments, **variables):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        with (self.folder / f"{role}{len(self._processes)}.log").open("w") as log:
            environment = os.environ | QUIET | self._variables | variables
            process = subprocess.Popen(command, cwd=self.folder, env=environment, stderr=log)
        self._processes.append(process)
        return process
