"""Devices as their drivers report them. AMD's record follows `cl_device.cpp` in ROCm's clr."""

from dataclasses import replace
from types import SimpleNamespace

import pyopencl as cl
import pytest

from tests.support.devices import CPU, GPU
from tests.support.sysfs import plant
from tuner.device import discovery, local_memory
from tuner.engine.device_slot import DeviceSlot
from tuner.library.selection import is_built_alike
from tuner.targets import sysfs
from tuner.targets.drivers import find_sensor

KIB = 1024


class Reported:
    type = cl.device_type.GPU
    available = compiler_available = True
    driver_version = "1"
    max_compute_units = 100
    max_work_item_sizes = (1024, 1024, 1024)
    global_mem_size = max_mem_alloc_size = 2**34
    native_vector_width_float = 1
    host_unified_memory = False


class Instinct(Reported):
    name, vendor = "gfx942:sramecc+:xnack-", "Advanced Micro Devices, Inc."
    platform = SimpleNamespace(name="AMD Accelerated Parallel Processing")
    extensions = "cl_khr_fp64 cl_amd_device_attribute_query"
    max_work_group_size, local_mem_size, wavefront_width_amd = 256, 64 * KIB, 64

    def __init__(self, bus):
        self.topology_amd = SimpleNamespace(bus=bus, device=0, function=0)


class Nvidia(Reported):
    name, vendor = "NVIDIA", "NVIDIA Corporation"
    platform = SimpleNamespace(name="NVIDIA CUDA")
    extensions = "cl_khr_fp64 cl_nv_device_attribute_query"
    max_work_group_size, local_mem_size = 1024, 48 * KIB

    def __init__(self, sm):
        self.compute_capability_major_nv, self.compute_capability_minor_nv = divmod(sm, 10)


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.setattr(sysfs, "ROOT", tmp_path)

    def add(address, watts, vendor="0x1002"):
        files = {"vendor": vendor, "hwmon/hwmon0/power1_input": watts * 10**6}
        plant(tmp_path / "bus/pci/devices" / address, files)

    return add


def test_an_amd_card_is_found_in_any_pci_domain(cards):
    cards("0000:c1:00.0", 5, vendor="0x8086")
    cards("0003:c1:00.0", 300)
    device = discovery.describe(0, Instinct(bus=0xC1 - 256))  # the field is a signed byte
    assert device.pci_address == "0003:c1:00.0"
    assert find_sensor(device).read().power_w == 300


def test_cards_that_differ_only_in_domain_stay_apart_and_get_no_sensor(cards, monkeypatch, command):
    for domain in range(4):
        cards(f"{domain:04}:02:00.0", 100 + domain)
    monkeypatch.setattr(discovery, "opencl_devices", lambda: [Instinct(2) for _ in range(4)])
    devices = discovery.list_devices()
    assert len({DeviceSlot("host", each, 0, False).hardware for each in devices}) == 4
    assert list(map(find_sensor, devices)) == [None] * 4
    assert command("devices").out.count("no PCI address that is certainly its own") == 4


def test_an_amd_card_takes_larger_work_groups_than_it_reports(cards):
    assert discovery.describe(0, Instinct(2)).max_work_group_size == 1024


@pytest.fixture
def trials(monkeypatch, tmp_path):
    """Those made so far, on a driver that allows `limit_kib`."""
    made = SimpleNamespace(kib=[], limit_kib=48)

    def works(device, size):
        made.kib.append(size // KIB)
        return size <= made.limit_kib * KIB

    monkeypatch.setenv("GEMM_TUNER_CACHE", str(tmp_path))
    monkeypatch.setattr(local_memory, "works", works)
    return made


@pytest.mark.parametrize(
    ("sm", "limit_kib", "found_kib"), [(80, 163, 162), (86, 99, 98), (100, 227, 226), (89, 48, 48)]
)
def test_local_memory_is_found_by_trial_once(trials, sm, limit_kib, found_kib):
    trials.limit_kib = limit_kib
    assert discovery.describe(0, Nvidia(sm)).local_memory_bytes == found_kib * KIB
    trials.kib.clear()
    assert discovery.describe(0, Nvidia(sm)).local_memory_bytes == found_kib * KIB
    assert not trials.kib


def test_a_busy_card_is_tried_again_later(trials):
    for trials.limit_kib, found_kib in (0, 48), (163, 162):
        assert discovery.describe(0, Nvidia(80)).local_memory_bytes == found_kib * KIB


@pytest.mark.parametrize(("sm", "kib"), [(90, 226), (61, 48)])
def test_a_known_limit_is_not_tried(trials, sm, kib):
    assert discovery.describe(0, Nvidia(sm)).local_memory_bytes == kib * KIB
    assert not trials.kib


def test_the_trial_passes_on_a_real_driver_and_fails_if_the_build_does(cpu):
    assert local_memory.works(cpu.device, 16 * KIB)
    assert not local_memory.works(cpu.device, -4)


@pytest.mark.parametrize(
    ("kind", "one", "other", "is_alike"),
    [
        (GPU, "Advanced Micro Devices, Inc.", "Intel(R) Corporation", False),
        (GPU, "ARM", "QUALCOMM", False),
        (GPU, "Advanced Micro Devices, Inc.", "AMD", True),
        (GPU, "Intel(R) Corporation", "Intel", True),
        (CPU, "AuthenticAMD", "GenuineIntel", True),
    ],
)
def test_gpus_are_built_alike_only_if_of_one_maker(kind, one, other, is_alike):
    assert is_built_alike(replace(kind, vendor=one), replace(kind, vendor=other)) == is_alike
