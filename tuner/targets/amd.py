"""AMD's OpenCL driver."""

from typing import Any

import pyopencl as cl

from tuner.targets.driver import Driver


class AmdDriver(Driver):
    def describe(self, device: cl.Device) -> dict[str, Any]:
        if "cl_amd_device_attribute_query" not in device.extensions.split():
            return {}
        if not device.type & cl.device_type.GPU:
            return {}
        at = device.topology_amd
        address = f"0000:{at.bus & 0xFF:02x}:{at.device & 0xFF:02x}.{at.function:x}"
        return {"subgroup_sizes": (device.wavefront_width_amd,), "pci_address": address}
