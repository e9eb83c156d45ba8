"""Finding OpenCL devices and choosing one."""

import contextlib
import ctypes
import os
import uuid
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import pyopencl as cl

from tuner.device.cache_folders import provide_driver_caches
from tuner.device.fork import note_driver_loaded
from tuner.device.loader import loader
from tuner.device.local_memory import usable_local_bytes
from tuner.errors import InputError, NoDeviceError
from tuner.targets.architectures import recognised
from tuner.targets.device import DeviceInfo
from tuner.targets.drivers import DRIVERS, INSTALLING, driver_of
from tuner.targets.target import DeviceKind

ALL = "all"

_UUID_KHR = 0x106A
_PCI_BUS_INFO_KHR = 0x410F


def opencl_devices() -> list[cl.Device]:
    """Every device, in the driver's order. A broken platform hides only its own devices."""
    provide_driver_caches()
    note_driver_loaded()
    _load_drivers()
    return _listed()


@cache
def _load_drivers() -> None:
    """Their variables do not stay, because they may not suit the processes that this one starts."""
    wanted = (pair for driver in DRIVERS for pair in driver.loading_environment().items())
    added = {name: value for name, value in wanted if name not in os.environ}
    os.environ.update(added)
    _listed()
    for name in added:
        os.environ.pop(name, None)


def _listed() -> list[cl.Device]:
    devices: list[cl.Device] = []
    with contextlib.suppress(cl.Error):
        for platform in cl.get_platforms():
            with contextlib.suppress(cl.Error):
                devices += platform.get_devices()
    return devices


def list_devices() -> list[DeviceInfo]:
    """The usable devices. Raises `NoDeviceError` if there is none."""
    found = []
    for index, device in enumerate(opencl_devices()):
        with contextlib.suppress(cl.Error):
            if device.available and device.compiler_available:
                found.append(describe(index, device))
    if not found:
        folder = os.environ.get("OCL_ICD_VENDORS", "/etc/OpenCL/vendors")
        raise NoDeviceError(
            f"No OpenCL device was found. Drivers are registered by .icd files in {folder} "
            f"(OCL_ICD_VENDORS names another folder). {INSTALLING}"
        )
    return found


def select_device(selector: str | None = None) -> DeviceInfo:
    return choose(list_devices(), selector)


def choose(devices: Sequence[DeviceInfo], selector: str | None) -> DeviceInfo:
    return matching(devices, selector)[0]


def matching(devices: Sequence[DeviceInfo], selector: str | None) -> list[DeviceInfo]:
    """Those that match an index, a kind (`gpu`, `cpu`) or part of a name, the best first."""
    if not (matches := _matches(devices, selector or "")):
        choices = "".join(f"\n  {d.index}: {d}" for d in devices)
        raise InputError(
            f"No device matches {selector!r}. Give --device an index, gpu, cpu or part of a name:"
            f"{choices}"
        )
    return sorted(
        matches,
        key=lambda d: (d.kind != "gpu", d.kind == "cpu", d.shares_host_memory, -d.compute_units),
    )


def choose_several(devices: Sequence[DeviceInfo], selectors: Sequence[str]) -> list[DeviceInfo]:
    """A device for each selector, and for `all`, every one of the best device's model."""
    chosen = []
    for selector in _parted(devices, selectors):
        chosen += eligible(devices, []) if selector == ALL else [choose(devices, selector)]
    return list(dict.fromkeys(chosen))


def eligible(devices: Sequence[DeviceInfo], selectors: Sequence[str]) -> list[DeviceInfo]:
    """Those that any selector matches, of the best one's model."""
    words = ["" if each == ALL else each for each in _parted(devices, selectors)]
    matches = [d for d in devices if any(_matches([d], word) for word in words)]
    ranked = matching(matches, None) if matches else matching(devices, words[0])
    return [device for device in ranked if device.model == ranked[0].model]


def _parted(devices: Sequence[DeviceInfo], selectors: Sequence[str]) -> list[str]:
    """Commas part selectors, unless they are in a device's name."""
    words: list[str] = []
    for text in selectors:
        words += [text] if _matches(devices, text) else filter(str.strip, text.split(","))
    return [ALL if word.strip().lower() == ALL else word for word in words] or [""]


def _matches(devices: Sequence[DeviceInfo], selector: str) -> list[DeviceInfo]:
    if (wanted := selector.strip().lower()).isdecimal():
        return [d for d in devices if d.index == int(wanted)]
    if wanted in ("gpu", "cpu", "accelerator"):
        return [d for d in devices if d.kind == wanted]
    return [d for d in devices if wanted in f"{d.name} {d.vendor} {d.platform}".lower()]


def describe(index: int, device: cl.Device) -> DeviceInfo:
    extensions = device.extensions.split()
    kind: DeviceKind = "accelerator"
    if device.type & cl.device_type.GPU:
        kind = "gpu"
    elif device.type & cl.device_type.CPU:
        kind = "cpu"
    raw_uuid = _query(device, _UUID_KHR, 16) if "cl_khr_device_uuid" in extensions else None
    info = DeviceInfo(
        index=index,
        name=device.name.strip(),
        kind=kind,
        vendor=device.vendor.strip(),
        platform=device.platform.name.strip(),
        driver=device.driver_version.strip(),
        compute_units=device.max_compute_units,
        max_work_group_size=min(device.max_work_group_size, device.max_work_item_sizes[0]),
        local_memory_bytes=device.local_mem_size,
        global_memory_bytes=device.global_mem_size,
        max_buffer_bytes=device.max_mem_alloc_size,
        vector_bytes=4 * device.native_vector_width_float,
        subgroup_sizes=(32 if kind == "gpu" else 1,),
        has_double="cl_khr_fp64" in extensions,
        shares_host_memory=bool(device.host_unified_memory),
        uuid=str(uuid.UUID(bytes=raw_uuid)) if raw_uuid else None,
    )
    for driver in DRIVERS:
        info = replace(info, **driver.describe(device))
    if sizes := driver_of(info).local_memory_trials(info):
        info = replace(info, local_memory_bytes=usable_local_bytes(device, sizes))
    has_address = kind != "cpu" and "cl_khr_pci_bus_info" in extensions
    if has_address and (raw := _query(device, _PCI_BUS_INFO_KHR, 16)):
        address = "{:04x}:{:02x}:{:02x}.{:x}".format(*memoryview(raw).cast("I"))
        info = replace(info, pci_address=address)
    return recognised(info, extensions, partial(_query, device))


def _query(device: cl.Device, code: int, size: int) -> bytes | None:
    """clGetDeviceInfo for codes that pyopencl does not wrap."""
    if os.name != "posix":
        return None
    value = ctypes.create_string_buffer(size)
    status = loader().clGetDeviceInfo(
        ctypes.c_void_p(device.int_ptr), code, ctypes.c_size_t(size), value, None
    )
    return value.raw if status == 0 else None
