"""Builders that go on from one run to the next.

A new one imports the package, and loads PoCL's built-ins for its first build. Together those take
as long as several builds. A builder holds nothing that belongs to a run.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tuner.engine import builds
from tuner.engine.child import Child

# Linux kills a child when the thread that started it ends, as a pool's threads do.
_STARTER = ThreadPoolExecutor(1, "starter")

# The usual one, and one that a test has changed.
_SETTINGS_KEPT = 2


class _Builder(Child):
    def __init__(self, factory, device, environment):
        super().__init__(factory, device, environment=environment)
        self.setting = _setting(device, environment)

    def _launch(self, environment):
        return _STARTER.submit(super()._launch, environment).result()


def _setting(device, environment):
    """All that a new builder would start from."""
    variables = os.environ | environment | {"PYTEST_CURRENT_TEST": ""}
    return repr(device), Path.cwd(), frozenset(variables.items())


class KeptBuilders:
    def __init__(self):
        self.is_used = False
        self._idle = {}  # by setting, the last used last

    def install(self, patch):
        close = builds.BuildPool.close

        def keep_and_close(pool):
            self._keep(pool)
            close(pool)

        patch.setattr(builds, "Child", self._lend)
        patch.setattr(builds.BuildPool, "close", keep_and_close)

    def _lend(self, factory, device, environment):
        if not self.is_used:
            return Child(factory, device, environment=environment)
        idle = self._idle.get(_setting(device, environment))
        return idle.pop(0) if idle else _Builder(factory, device, environment)

    def _keep(self, pool):
        """A pool that is still building is left to kill its builders."""
        children = pool._children
        if not any(isinstance(each, _Builder) and each.is_running for each in children):
            return
        if all(future.done() for future in pool._unfinished):
            setting, pool._children = children[0].setting, []
            self._stop(setting)
            self._idle[setting] = children
            for oldest in list(self._idle)[:-_SETTINGS_KEPT]:
                self._stop(oldest)

    def _stop(self, setting):
        for child in self._idle.pop(setting, ()):
            child.stop()

    def close(self):
        for setting in list(self._idle):
            self._stop(setting)
