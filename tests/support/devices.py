"""Made-up devices."""

from dataclasses import replace

from tuner.targets import nvidia
from tuner.targets.device import GENERIC_GPU
from tuner.targets.named import TARGETS

GPU = GENERIC_GPU
AMPERE = replace(
    GPU, vendor="NVIDIA Corporation", platform="NVIDIA CUDA", **nvidia.architecture(80)
)
HOPPER = replace(AMPERE, name="Hopper", local_memory_bytes=226 * 1024, **nvidia.architecture(90))
CPU = replace(
    GPU, name="CPU", kind="cpu", vector_bytes=32, subgroup_sizes=(1,), shares_host_memory=True
)

# Its kernels take the paths that a GPU's do, with the portable macros, so any device can run them.
STAND_IN = replace(GPU, features=frozenset({"async_copy", "fused_split_k"}), subgroup_sizes=(1,))

# It has instructions for every real type, and needs aligned loads as Intel's GPUs do.
MATRIX_GPU = replace(TARGETS["gfx942"], features=frozenset())


def device_for(family):
    """One that the family is made for."""
    return CPU if "cpu" in family.made_for else MATRIX_GPU if family.name == "coopmat" else HOPPER
