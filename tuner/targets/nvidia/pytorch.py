"""PyTorch's CUDA devices, streams and graphs: a `TorchBackend`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any

import torch

from tuner.errors import NoDeviceError
from tuner.targets.device import DeviceInfo
from tuner.targets.launcher import Launcher
from tuner.targets.nvidia.launcher import CudaLauncher


@cache
def _measuring_stream(index: int) -> Any:
    """The default stream cannot be captured. cuBLAS keeps a workspace for every stream."""
    return torch.cuda.Stream(index)


class CudaBackend:
    device_type, dispatch_key, description = "cuda", "CUDA", "an NVIDIA GPU"

    def current_device(self) -> Any:
        if not torch.version.cuda:
            reason = f"PyTorch {torch.__version__} was built without CUDA"
        elif not torch.cuda.is_available():
            reason = "PyTorch finds none"
        else:
            return torch.device("cuda", torch.cuda.current_device())
        raise NoDeviceError(
            f"tuner.torch needs an NVIDIA GPU, but {reason}. record works anywhere."
        )

    def open(self, device: Any, among: Sequence[DeviceInfo]) -> tuple[DeviceInfo, Launcher]:
        self.current_device()  # AMD's builds of PyTorch also name their devices cuda
        card = torch.cuda.get_device_properties(device)
        uuid = str(card.uuid).replace("-", "")
        for info in among:
            if "NVIDIA" in info.platform and str(info.uuid).replace("-", "") == uuid:
                return info, CudaLauncher(info)
        raise NoDeviceError(
            f"NVIDIA's OpenCL driver builds the kernels, but does not list {device} ({card.name}). "
            "In a container, put the line libnvidia-opencl.so.1 in /etc/OpenCL/vendors/nvidia.icd."
        )

    def stream(self, index: int | None) -> int:
        """`current_stream` takes longer than a launch does."""
        return torch._C._cuda_getCurrentRawStream(index)  # type: ignore[no-any-return]

    def settings(self) -> object:
        return torch.backends.cuda.matmul.fp32_precision

    def is_capturing(self) -> bool:
        return bool(torch.cuda.is_current_stream_capturing())

    def watch_captures(self, changed: Callable[[], None]) -> None:
        """PyTorch has no hook for this. All its captures go through these two methods."""

        def followed(method: Callable[..., None]) -> Callable[..., None]:
            @wraps(method)
            def both(*arguments: Any, **options: Any) -> None:
                try:
                    return method(*arguments, **options)
                finally:
                    changed()

            return both

        for name in ("capture_begin", "capture_end"):
            setattr(torch.cuda.CUDAGraph, name, followed(getattr(torch.cuda.CUDAGraph, name)))

    @contextmanager
    def measuring(self) -> Iterator[None]:
        torch.cuda.synchronize()
        try:
            with torch.cuda.stream(_measuring_stream(torch.cuda.current_device())):
                yield
        finally:
            torch.cuda.synchronize()
            torch.cuda.empty_cache()

    def timer(self, calls: Callable[[], object]) -> Callable[[], float]:
        graph = torch.cuda.CUDAGraph()
        graph.capture_begin(capture_error_mode="thread_local")
        try:
            calls()
        finally:
            graph.capture_end()
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))

        def time_us() -> float:
            graph.replay()  # which keeps the device busy while the timed one is launched
            start.record()
            graph.replay()
            end.record()
            end.synchronize()
            return 1000 * float(start.elapsed_time(end))

        return time_us
