"""One device of one machine. Plain data, so it crosses processes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tuner.targets.target import Target
from tuner.wording import counted

# A name is not enough: virtual machines give one to CPUs of several generations.
CHIP_FIELDS = "name", "compute_units", "vector_bytes"

# One maker, as its own driver and Mesa name it.
_AMD = "advanced", "amd"


@dataclass(frozen=True, kw_only=True)
class DeviceInfo(Target):
    index: int
    platform: str
    driver: str
    global_memory_bytes: int
    max_buffer_bytes: int
    shares_host_memory: bool
    pci_address: str | None = None
    uuid: str | None = None

    @property
    def identity(self) -> str:
        """Tells it from the host's other devices."""
        return self.uuid or self.pci_address or str(self.index)

    @property
    def maker(self) -> tuple[str, ...]:
        """The ways in which a vendor's name, in lower case, may begin on a device built alike.

        CPUs of all makers are built alike.
        """
        word = "" if self.kind == "cpu" else re.split("[^a-z]", self.vendor.lower())[0]
        return _AMD if word in _AMD else (word,)

    @property
    def chip(self) -> tuple[object, ...]:
        return tuple(getattr(self, key) for key in CHIP_FIELDS)

    @property
    def model(self) -> tuple[object, ...]:
        """Timings may be ranked against each other only where this is the same."""
        return self.chip, self.driver

    def name_among(self, others: Iterable["DeviceInfo"]) -> str:
        """With whatever tells its chip from those of the same name."""
        alike = [each for each in others if each.name == self.name]
        traits = []
        if any(each.compute_units != self.compute_units for each in alike):
            traits.append(counted(self.compute_units, "compute unit"))
        if any(each.vector_bytes != self.vector_bytes for each in alike):
            traits.append(f"{self.vector_bytes}-byte vectors")
        return f"{self.name} with {' and '.join(traits)}" if traits else self.name

    def __str__(self) -> str:
        return f"{self.name} ({self.kind.upper()}, {self.platform}, driver {self.driver})"


# Stands in where a config is to be checked on a machine with no OpenCL driver.
GENERIC_GPU = DeviceInfo(
    index=0,
    name="a generic GPU",
    kind="gpu",
    vendor="",
    platform="",
    driver="",
    compute_units=64,
    max_work_group_size=1024,
    local_memory_bytes=48 * 2**10,
    global_memory_bytes=16 * 2**30,
    max_buffer_bytes=4 * 2**30,
    vector_bytes=4,
    subgroup_sizes=(32,),
    has_double=True,
    shares_host_memory=False,
)
