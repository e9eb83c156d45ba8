"""Telling a GPU's architecture and instructions from what its driver reports."""

from collections.abc import Collection
from dataclasses import replace

from tuner.gemm.datatypes import I8, I32
from tuner.targets import amdgcn, xe
from tuner.targets.device import DeviceInfo
from tuner.targets.target import dot_product

_INTEGER_DOT = "dot_4x8packed_ss_int"  # of cl_khr_integer_dot_product


def recognised(device: DeviceInfo, extensions: Collection[str], query: xe.Query) -> DeviceInfo:
    """Only a vendor's own driver has the built-in functions that its architectures' kernels use."""
    if device.kind != "gpu":
        return device
    if "cl_amd_device_attribute_query" in extensions:
        return replace(device, **amdgcn.architecture(device.name, device.subgroup_size))
    device = replace(device, **xe.describe(extensions, device.compute_units, query))
    return with_integer_dot(device) if "cl_khr_integer_dot_product" in extensions else device


def restored(device: DeviceInfo) -> DeviceInfo:
    """From a stored record. If that is too early to name an architecture, AMD's name tells it."""
    fields = xe.architecture(device.architecture)
    return replace(device, **fields or amdgcn.architecture(device.name, device.subgroup_size))


def with_integer_dot(device: DeviceInfo) -> DeviceInfo:
    """OpenCL's own dot product, unless it has something better."""
    if device.matrix_instructions or device.subgroup_size % 8:
        return device
    rate = 4 * device.rates.products_per_cycle
    row = dot_product(_INTEGER_DOT, I8, I32, device.subgroup_size, rate)
    return replace(device, matrix_instructions=(replace(row, options=("-cl-std=CL3.0",)),))


def has_integer_dot(device: DeviceInfo) -> bool:
    return any(each.mnemonic == _INTEGER_DOT for each in device.matrix_instructions)
