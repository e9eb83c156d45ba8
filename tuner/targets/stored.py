"""A device as results and libraries store it: what its driver reported, and no table's figures."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from tuner.targets import architectures, nvidia
from tuner.targets.device import DeviceInfo

_KEYS = (
    *("index", "name", "kind", "vendor", "platform", "driver", "compute_units"),
    *("max_work_group_size", "local_memory_bytes", "global_memory_bytes", "max_buffer_bytes"),
    *("vector_bytes", "has_double", "shares_host_memory", "pci_address", "uuid", "architecture"),
)
_DEVICE, _SM = TypeAdapter(DeviceInfo), TypeAdapter[int | None](int | None)


def device_record(device: DeviceInfo) -> dict[str, Any]:
    family, _, number = device.architecture.partition("_")
    derived = {
        "warp_size": device.subgroup_size,
        "nvidia_sm": int(number) if family == "sm" else None,
    }
    if architectures.has_integer_dot(device):
        derived["integer_dot"] = True
    return {key: getattr(device, key) for key in _KEYS} | derived


def restore_device(record: Any) -> DeviceInfo:
    """Raises `ValueError`, `KeyError` or `TypeError` for a damaged record."""
    given = {key: record[key] for key in _KEYS if key in record}
    device = _DEVICE.validate_python(given | {"subgroup_sizes": [record["warp_size"]]})
    sm = _SM.validate_python(record.get("nvidia_sm"))
    device = replace(device, **nvidia.architecture(sm)) if sm else architectures.restored(device)
    return architectures.with_integer_dot(device) if record.get("integer_dot") is True else device
