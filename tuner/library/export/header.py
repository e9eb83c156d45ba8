"""The header, which is the run-time and then a manifest's tables."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from tuner.library.export import cpp, statements
from tuner.targets.device import DeviceInfo

PACKAGE = Path(__file__).parents[2]
# In their order.
_RUNTIME = "interface formulas recipe selection call_log library first_use packing gemm"

# A guard would keep a second export's run-time out of a translation unit.
_GUARD_OR_OWN_INCLUDE = re.compile(r'^#(.* GEMM_TUNER_\w+_HPP|include ".*)\n', re.MULTILINE)


def header_values(
    manifest: Mapping[str, Any], target: DeviceInfo, namespace: str, *more: str
) -> dict[str, Any]:
    """What the templates need. `more` names further files of the run-time."""
    files = [PACKAGE / f"runtime/{name}.hpp" for name in (*_RUNTIME.split(), *more)]
    # A vendor's part is named as the target's macros are. Only retargeted programs need it.
    if has_driver := any(program["retarget"] for program in manifest["programs"].values()):
        files += PACKAGE.glob(f"targets/*/{target.macros}.hpp")
    runtime = "\n".join(_GUARD_OR_OWN_INCLUDE.sub("", file.read_text()) for file in files)
    runtime = runtime.replace("namespace gemm_tuner", f"namespace {namespace}")
    values = {**manifest, "namespace": namespace, "runtime": runtime, "has_driver": has_driver}
    return values | {"maker": list(map(cpp.literal, target.maker)), "lanes": _lanes(manifest)}


def _lanes(manifest: Mapping[str, Any]) -> str:
    """The members of the run-time's `Lanes`."""
    if not (lanes := manifest["device"]["lanes"]):
        return ""
    names = ", ".join(map(cpp.literal, lanes["names"]))
    return f"{lanes['query']:#x}, {lanes['size']}, {{{names}}}"


def render(template: str, values: Mapping[str, Any]) -> bytes:
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    jinja = jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True)
    text = jinja.get_template(f"{template}.j2").render(values, cpp=cpp, statements=statements)
    return f"{text}\n".encode()
