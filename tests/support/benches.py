"""A device worker's bench whose driver can be made to fail, as a CPU's never does."""

import os
from pathlib import Path

from tests.support.planted import NAMES
from tuner.engine.benchmarker import Benchmarker
from tuner.targets.driver import DriverError

LOST = "GEMM_TUNER_TEST_LOST"  # names a file that exists while the device is lost


class FragileBench(Benchmarker):
    """Like a GPU's context after a fault, it fails everything once a certain kernel has run."""

    _is_poisoned = False

    def _require_health(self):
        if self._is_poisoned or Path(os.environ[LOST]).exists():
            raise DriverError("CL_OUT_OF_RESOURCES")

    def is_sound(self):
        self._require_health()
        return super().is_sound()

    def load(self, binary, truncates):
        self._require_health()
        self._source = binary.program.source
        super().load(binary, truncates)

    def check(self, call, on_host):
        def is_loaded(kernel):
            return f"#define KERNEL {NAMES.index(kernel)}\n" in self._source

        self._is_poisoned |= is_loaded("poisons_the_context")
        if is_loaded("loses_the_device"):
            Path(os.environ[LOST]).touch()
        self._require_health()
        return super().check(call, on_host)
