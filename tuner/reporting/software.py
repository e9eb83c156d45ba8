"""The versions of the software that a run used."""

import platform
import re
from contextlib import suppress
from functools import cache
from importlib import metadata

from tuner.resources import fingerprint


@cache
def software_versions() -> dict[str, str]:
    """The fingerprint tells apart two states of gemm-tuner's files that have one version."""
    versions = {
        "fingerprint": fingerprint()[:20],
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "python": platform.python_version(),
    }
    with suppress(metadata.PackageNotFoundError):
        for requirement in metadata.requires("gemm-tuner") or ():
            if "extra ==" not in requirement:
                name = re.split(r"[^\w.-]", requirement)[0]
                with suppress(metadata.PackageNotFoundError):
                    versions[name] = metadata.version(name)
    return versions
