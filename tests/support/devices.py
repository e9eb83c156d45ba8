"""Made-up devices, for tests that launch nothing."""

from dataclasses import replace

from tuner.device.info import GENERIC_GPU

GPU = GENERIC_GPU
HOPPER = replace(GPU, name="Hopper", nvidia_sm=90, local_memory_bytes=226 * 1024)
CPU = replace(GPU, name="CPU", kind="cpu", vector_bytes=32, warp_size=1, shares_host_memory=True)
