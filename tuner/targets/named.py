"""Devices to plan for that are not here: a typical one of each architecture."""

from dataclasses import replace
from typing import Any

from tuner.errors import InputError
from tuner.targets import amdgcn, nvidia, xe
from tuner.targets.architectures import with_integer_dot
from tuner.targets.device import GENERIC_GPU, DeviceInfo


def _device(fields: dict[str, Any], units: int, local_kib: int, group: int = 1024) -> DeviceInfo:
    large = replace(GENERIC_GPU, global_memory_bytes=2**36, max_buffer_bytes=2**34)
    limited = replace(large, max_work_group_size=group, local_memory_bytes=local_kib * 2**10)
    return replace(limited, compute_units=units, **fields)


def _devices() -> dict[str, DeviceInfo]:
    single = {"has_double": False}
    known = [
        *(
            _device(nvidia.architecture(sm), units, 226 if sm == 90 else 48)
            for sm, units in {80: 108, 86: 82, 89: 128, 90: 132, 100: 148, 120: 170}.items()
        ),
        *(
            _device(amdgcn.architecture(name, 64), units, 160 if name == "gfx950" else 64)
            for name, units in {
                **{"gfx900": 64, "gfx906": 60, "gfx908": 120},
                **{"gfx90a": 110, "gfx942": 304, "gfx950": 256},
            }.items()
        ),
        *(
            _device(amdgcn.architecture(name, 32), units, 64)
            for name, units in {
                **{"gfx1030": 40, "gfx1100": 48, "gfx1101": 30, "gfx1102": 16, "gfx1103": 6},
                **{"gfx1150": 8, "gfx1151": 20, "gfx1200": 16, "gfx1201": 32},
            }.items()
        ),
        _device(xe.architecture("tgllp") | single, 6, 64, 512),
        _device(xe.architecture("dg2") | single, 32, 64),
        _device(xe.architecture("pvc"), 64, 128),
        _device(xe.architecture("bmg"), 20, 128),
    ]
    small = single | {"global_memory_bytes": 2**32, "max_buffer_bytes": 2**30}
    devices = {each.architecture: each for each in known}
    devices["small16"] = _device(small, 4, 16, 64)
    devices["small32"] = with_integer_dot(_device(small, 8, 32, 256))
    return {name: replace(each, name=name) for name, each in devices.items()}


TARGETS = _devices()


def target_named(name: str) -> DeviceInfo:
    if (wanted := name.strip().lower()) not in TARGETS:
        raise InputError(f"No target is named {name!r}. The targets are {', '.join(TARGETS)}.")
    return TARGETS[wanted]
