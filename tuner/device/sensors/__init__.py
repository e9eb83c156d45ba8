"""Clock, power and temperature."""

from tuner.device.info import DeviceInfo
from tuner.device.sensors.base import Sensor
from tuner.device.sensors.nvml import NvmlSensor
from tuner.device.sensors.sysfs import SysfsSensor


def find_sensor(device: DeviceInfo) -> Sensor | None:
    """The sensors of this very device, never those of another."""
    return (NvmlSensor.find(device) if device.nvidia_sm else None) or SysfsSensor.find(device)
