"""AMD's OpenCL driver."""

from typing import Any

import pyopencl as cl

from tuner.targets.driver import Driver
from tuner.targets.sysfs import pci_addresses

_VENDOR_ID = "0x1002"


class AmdDriver(Driver):
    def describe(self, device: cl.Device) -> dict[str, Any]:
        if "cl_amd_device_attribute_query" not in device.extensions.split():
            return {}
        if not device.type & cl.device_type.GPU:
            return {}
        return {
            "subgroup_sizes": (device.wavefront_width_amd,),
            "pci_address": _pci_address(device),
            # The usual query gives the limit of a kernel with no reqd_work_group_size: 256.
            "max_work_group_size": device.max_work_item_sizes[0],
        }


def _pci_address(device: cl.Device) -> str | None:
    """The driver leaves out the domain, and the GPUs of an MI300A node differ only in that."""
    at = device.topology_amd
    pattern = f"*:{at.bus & 0xFF:02x}:{at.device & 0xFF:02x}.{at.function:x}"
    found = pci_addresses(pattern, _VENDOR_ID)
    return found[0] if len(found) == 1 else None
