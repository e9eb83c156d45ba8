"""NVIDIA's sensors."""

import contextlib
from collections.abc import Callable
from typing import Any

import pynvml

from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Reading, Sensor

_POWER_INSTANT_FIELD = 186

# The other bits stand for an idle card, or for clocks that someone has set.
_THROTTLE_BITS = {
    0x04: "power_cap",
    0x08: "hardware_slowdown",
    0x10: "sync_boost",
    0x20: "thermal",
    0x40: "hardware_thermal",
    0x80: "power_brake",
}


def _optional(query: Callable[..., float], *arguments: Any) -> float | None:
    try:
        return float(query(*arguments))
    except pynvml.NVMLError:
        return None


class NvmlSensor(Sensor):
    def __init__(self, handle: Any) -> None:
        self._handle = handle
        # The instant reading is refreshed every 100 ms. The ordinary one averages a whole second.
        instant = _optional(self._instant_milliwatts, handle) is not None
        self._milliwatts = self._instant_milliwatts if instant else pynvml.nvmlDeviceGetPowerUsage
        self.source = "NVML (instant power)" if instant else "NVML (1 s average power)"
        self.lag_s = 0.3 if instant else 1.2
        self.has_power = _optional(self._milliwatts, handle) is not None
        if not self.has_power:
            self.caveat = "it reads no power"
        elif _optional(lambda: pynvml.nvmlDeviceGetMigMode(handle)[0]):
            self.caveat = "its power is that of all the card's MIG instances"

    @classmethod
    def find(cls, device: DeviceInfo) -> "NvmlSensor | None":
        """NVML numbers cards in its own order, so only an identity will do."""
        lookups = (
            (pynvml.nvmlDeviceGetHandleByUUID, device.uuid and f"GPU-{device.uuid}"),
            (pynvml.nvmlDeviceGetHandleByPciBusId, device.pci_address),
        )
        for lookup, identity in lookups:
            if identity:
                with contextlib.suppress(pynvml.NVMLError):
                    pynvml.nvmlInit()
                    return cls(lookup(identity))
        return None

    @staticmethod
    def _instant_milliwatts(handle: Any) -> float:
        (field,) = pynvml.nvmlDeviceGetFieldValues(handle, [_POWER_INSTANT_FIELD])
        if field.nvmlReturn != pynvml.NVML_SUCCESS:
            raise pynvml.NVMLError(field.nvmlReturn)
        return float(field.value.uiVal)

    def power_limit_w(self) -> float | None:
        milliwatts = _optional(pynvml.nvmlDeviceGetEnforcedPowerLimit, self._handle)
        return milliwatts / 1000 if milliwatts else None

    def read(self) -> Reading:
        milliwatts = _optional(self._milliwatts, self._handle)
        bits = _optional(pynvml.nvmlDeviceGetCurrentClocksEventReasons, self._handle)
        reasons = frozenset(name for bit, name in _THROTTLE_BITS.items() if int(bits or 0) & bit)
        return Reading(
            _optional(pynvml.nvmlDeviceGetClockInfo, self._handle, pynvml.NVML_CLOCK_SM),
            milliwatts / 1000 if milliwatts else None,
            _optional(pynvml.nvmlDeviceGetTemperature, self._handle, pynvml.NVML_TEMPERATURE_GPU),
            None if bits is None else reasons,
        )
