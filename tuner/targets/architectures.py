"""Telling AMD's and Intel's architectures from what their drivers report."""

from collections.abc import Collection
from dataclasses import replace

from tuner.targets import amdgcn, xe
from tuner.targets.device import DeviceInfo


def recognised(device: DeviceInfo, extensions: Collection[str], query: xe.Query) -> DeviceInfo:
    """Only a vendor's own driver has the built-in functions that its architectures' kernels use."""
    if device.kind != "gpu":
        return device
    if "cl_amd_device_attribute_query" in extensions:
        return replace(device, **amdgcn.architecture(device.name, device.subgroup_size))
    return replace(device, **xe.describe(extensions, device.compute_units, query))


def restored(device: DeviceInfo) -> DeviceInfo:
    """From a stored record. An early one names no architecture, but AMD's name for a GPU is that."""
    fields = xe.architecture(device.architecture)
    return replace(device, **fields or amdgcn.architecture(device.name, device.subgroup_size))
