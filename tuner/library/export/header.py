"""The header, which is the run-time and then a manifest's tables, and the example program."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from tuner.library.export import cpp
from tuner.targets.device import DeviceInfo

_PACKAGE = Path(__file__).parents[2]
_RUNTIME = "interface", "formulas", "selection", "library", "packing", "gemm"  # in their order

# A guard would keep a second export's run-time out of a translation unit.
_GUARD_OR_OWN_INCLUDE = re.compile(r'^#(.* GEMM_TUNER_\w+_HPP|include ".*)\n', re.MULTILINE)


def header_and_example(
    manifest: Mapping[str, Any], target: DeviceInfo, namespace: str, **values: object
) -> list[bytes]:
    files = [_PACKAGE / f"runtime/{name}.hpp" for name in _RUNTIME]
    # A vendor's part is named as the target's macros are. Only retargeted programs need it.
    if has_driver := any(program["retarget"] for program in manifest["programs"].values()):
        files += _PACKAGE.glob(f"targets/*/{target.macros}.hpp")
    runtime = "\n".join(_GUARD_OR_OWN_INCLUDE.sub("", file.read_text()) for file in files)
    runtime = runtime.replace("namespace gemm_tuner", f"namespace {namespace}")
    values |= {**manifest, "namespace": namespace, "runtime": runtime, "has_driver": has_driver}
    values["maker"] = map(cpp.literal, target.maker)
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    jinja = jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True)
    names = "header.hpp.j2", "example.cpp.j2"
    return [f"{jinja.get_template(name).render(values, cpp=cpp)}\n".encode() for name in names]
