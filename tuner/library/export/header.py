"""The header and the example program, from a manifest."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tuner.device.runtime import ADDRESS_SOURCE
from tuner.gemm.datatypes import DataType
from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.gemm.problem_type import ProblemType
from tuner.library.export import cpp
from tuner.library.export.manifest import type_name
from tuner.targets.nvidia import cuda
from tuner.targets.nvidia.driver import MARK

_EXAMPLE_K = 237  # even bfloat16 holds it exactly

_HOST_TYPES = {
    **{"d": "double", "s": "float", "x": "float", "i8": "std::int8_t", "i": "std::int32_t"},
    **{"c": "std::complex<float>", "z": "std::complex<double>"},
}


def header_text(
    manifest: Mapping[str, Any], sources: Mapping[str, bytes], namespace: str, licence: str
) -> str:
    return cpp.render(
        "header.hpp",
        **manifest,
        sources=sources,
        namespace=namespace,
        banner=cpp.banner(licence),
        whole_fields=[name for name in PROBLEM_FIELDS if name not in ("alpha", "beta")],
        uses_hopper=_uses_hopper(manifest),
        mark=MARK.decode(),
        address_source=ADDRESS_SOURCE,
        map_bytes=cuda.MAP_BYTES,
        maps=cuda.MAPS,
        map_modes=cuda.MODES,
    )


def example_text(manifest: Mapping[str, Any], of: ProblemType, header: str, namespace: str) -> str:
    return cpp.render(
        "example.cpp",
        mark=cpp.MARK,
        header=header,
        namespace=namespace,
        device=manifest["device"],
        uses_hopper=_uses_hopper(manifest),
        type=type_name(of),
        has_bias=bool(of.bias),
        k=_EXAMPLE_K,
        input=_on_host(of.precision.input, 1),
        output=_on_host(of.precision.output, _EXAMPLE_K),
    )


def _uses_hopper(manifest: Mapping[str, Any]) -> bool:
    return any(program["retarget"] for program in manifest["programs"].values())


def _on_host(data_type: DataType, value: int) -> dict[str, str]:
    if name := _HOST_TYPES.get(data_type.letter):
        return {"name": name, "value": str(value), "remark": ""}
    bits = int(np.array(value, data_type.dtype).view(np.uint16))
    remark = f"  // the bits of a {data_type.name}"
    return {"name": "std::uint16_t", "value": hex(bits), "remark": remark}
