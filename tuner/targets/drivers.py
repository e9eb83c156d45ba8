"""The drivers that need more than the standard."""

from tuner.targets.amd import AmdDriver
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import Driver
from tuner.targets.launcher import TorchBackend
from tuner.targets.nvidia.driver import NvidiaDriver
from tuner.targets.pocl.driver import PoclDriver
from tuner.targets.sensor import Sensor

DRIVERS = NvidiaDriver(), PoclDriver(), AmdDriver()

INSTALLING = (
    "Install your GPU's OpenCL driver. For NVIDIA in a container, put the line "
    "libnvidia-opencl.so.1 in /etc/OpenCL/vendors/nvidia.icd. For a CPU device, run `pip install "
    "pocl-binary-distribution` (Linux x86-64) or install your system's PoCL package."
)


def driver_of(device: DeviceInfo) -> Driver:
    return next((d for d in DRIVERS if d.platform and d.platform in device.platform), Driver())


def torch_backend() -> TorchBackend:
    from tuner.targets.nvidia.pytorch import CudaBackend  # only this needs PyTorch

    return CudaBackend()


def find_sensor(device: DeviceInfo, meter: str = "") -> Sensor | None:
    """The sensors of this very device, never those of another. A `meter` gives the power."""
    from tuner.targets.meter import Meter  # builders need not load it

    own = driver_of(device).find_sensor(device)
    return Meter(meter, device, own) if meter else own


def why_no_sensor(device: DeviceInfo) -> str:
    if device.kind == "cpu" or device.pci_address:
        return "the system shows none for it"
    return "its driver gives no PCI address that is certainly its own"
