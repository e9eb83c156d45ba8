"""Built programs on disk, so that a later run need not build them."""

import contextlib
import hashlib
import tempfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import pyopencl as cl

from tuner.device.cache_folders import own_folder
from tuner.device.program import Program
from tuner.device.runtime import Binary, BuildError, Runtime
from tuner.targets.device import DeviceInfo

MAX_BYTES = 2**30


class BuildCache:
    """A file for each build. Files are replaced atomically, so runs share them with no lock."""

    def __init__(self, variables: Mapping[str, str], device: DeviceInfo) -> None:
        self._folder = own_folder(variables) / "builds"
        self._device = device

    def _path(self, program: Program) -> Path:
        device = self._device
        key = repr((device.model, device.platform, program))
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()}.bin"

    def load(self, runtime: Runtime, program: Program) -> tuple[Binary, cl.Program] | None:
        """None unless it is there, its checksum is right and the driver takes it."""
        with contextlib.suppress(OSError, zlib.error, BuildError):
            binary = Binary(program, (path := self._path(program)).read_bytes())
            path.touch()
            return binary, runtime.load(binary)
        return None

    def put(self, program: Program, compressed_code: bytes) -> None:
        with contextlib.suppress(OSError):  # the build itself is still good
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                dir=self._folder, suffix=".bin", delete=False
            ) as draft:
                draft.write(compressed_code)
            Path(draft.name).replace(self._path(program))

    def trim(self) -> None:
        """Remove what was used longest ago, down to the limit."""
        with contextlib.suppress(OSError):  # another run may be doing the same
            files = sorted(
                (p.stat().st_mtime, p.stat().st_size, p) for p in self._folder.glob("*.bin")
            )
            excess = sum(size for _, size, _ in files) - MAX_BYTES
            for _, size, path in files:
                if excess > 0:
                    path.unlink()
                    excess -= size
