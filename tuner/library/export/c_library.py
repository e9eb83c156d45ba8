"""The files of a C library's project: the header under a C interface, and CLBlast's beside it."""

from collections.abc import Mapping
from typing import Any

from tuner.library.export import cpp
from tuner.library.export.contents import C_TYPES, type_name
from tuner.library.export.header import PACKAGE, header_values, render
from tuner.library.export.pool import Pool
from tuner.targets.device import DeviceInfo
from tuner.version import __version__

HEADER = "gemm_tuner.h"


def project(
    manifest: Mapping[str, Any], sources: Mapping[str, bytes], device: DeviceInfo, licence: str
) -> dict[str, bytes]:
    """By name. Only the tables differ from one export to the next."""
    copied = (path for path in sorted(PACKAGE.glob("runtime/c/*")) if path.suffix != ".hpp")
    files = {path.name: path.read_bytes() for path in copied}
    for name in (HEADER, "gemm_tuner.cpp", "clblast.cpp"):
        files[name] = f"{cpp.banner(licence)}\n\n".encode() + files[name]
    files["CMakeLists.txt"] = files["CMakeLists.txt"].replace(b"@RELEASE@", __version__.encode())
    # A namespace of its own lets a program have an exported header too.
    values = header_values(manifest, device, "gemm_tuner_c", "c/program_cache")
    values |= {"sources": sources, "licence": licence, "pool": Pool()}
    values["c_types"] = list(map(type_name, C_TYPES))
    return files | {"tables.hpp": render("header.hpp", values)}
