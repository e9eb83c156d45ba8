import random
import statistics
import time
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pynvml
import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tests.support.sysfs import plant
from tuner.device import sustained
from tuner.device.sustained import Sensing, sustain
from tuner.targets import sysfs
from tuner.targets.drivers import find_sensor
from tuner.targets.sensor import Reading, Sensor
from tuner.targets.sysfs import SysfsSensor


def unsupported(*_):
    raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)


@pytest.fixture
def two_cards(monkeypatch):
    """A handle is the card's own wattage."""

    def lookup(table):
        return lambda identity: table.get(identity) or unsupported()

    def fields(card, _):
        return [SimpleNamespace(nvmlReturn=0, value=SimpleNamespace(uiVal=card * 1000))]

    fakes = {
        "nvmlInit": lambda: None,
        "nvmlDeviceGetHandleByUUID": lookup({"GPU-b": 200, "GPU-a": 100}),
        "nvmlDeviceGetHandleByPciBusId": lookup({"0000:02:00.0": 200, "0000:01:00.0": 100}),
        "nvmlDeviceGetFieldValues": fields,
        "nvmlDeviceGetPowerUsage": lambda card: card * 1000 + 500,
        "nvmlDeviceGetCurrentClocksEventReasons": lambda card: 0x25 if card == 200 else 0x01,
        "nvmlDeviceGetClockInfo": lambda card, _: card * 10,
        "nvmlDeviceGetTemperature": lambda card, _: card // 4,
        "nvmlDeviceGetMigMode": lambda card: [card == 200, 1],  # now, and after a reset
        "nvmlDeviceGetEnforcedPowerLimit": lambda card: 700_000,
    }
    for name, fake in fakes.items():
        monkeypatch.setattr(pynvml, name, fake)


def test_cards_are_matched_by_identity_not_by_order(two_cards):
    assert find_sensor(replace(HOPPER, uuid="a")).read() == Reading(1000, 100, 25, frozenset())
    throttled = Reading(2000, 200, 50, frozenset({"power_cap", "thermal"}))
    assert find_sensor(replace(HOPPER, pci_address="0000:02:00.0")).read() == throttled
    assert find_sensor(replace(HOPPER, uuid="another")) is None
    assert find_sensor(HOPPER) is None


def test_a_cpu_never_reports_a_gpus_watts(two_cards):
    sensor = find_sensor(replace(CPU, uuid="a"))
    assert sensor is None or sensor.source == "sysfs (CPU)"


def test_without_instant_power_the_average_is_given_time(two_cards, monkeypatch):
    monkeypatch.setattr(pynvml, "nvmlDeviceGetFieldValues", unsupported)
    sensor = find_sensor(replace(HOPPER, uuid="a"))
    assert sensor.read().power_w == 100.5
    assert sensor.lag_s > 1


def test_a_card_with_no_power_sensor_still_gives_the_rest(two_cards, monkeypatch):
    monkeypatch.setattr(pynvml, "nvmlDeviceGetFieldValues", unsupported)
    monkeypatch.setattr(pynvml, "nvmlDeviceGetPowerUsage", unsupported)
    assert find_sensor(replace(HOPPER, uuid="a")).read() == Reading(1000, None, 25, frozenset())
    assert not find_sensor(replace(HOPPER, uuid="a")).has_power


def test_a_mig_instance_is_said_to_read_the_whole_card(two_cards):
    whole, divided = (find_sensor(replace(HOPPER, uuid=each)) for each in "ab")
    assert (str(whole), whole.power_limit_w()) == ("NVML (instant power)", 700)
    assert "all the card's MIG instances" in str(divided)


def test_amd_card(tmp_path):
    for address, watts in (("0000:03:00.0", 30), ("0000:0a:00.0", 250)):
        files = {"freq1_input": 2_100_000_000, "power1_average": watts * 10**6}
        files |= {"temp1_label": "edge", "temp1_input": 50_000}
        files |= {"temp2_label": "junction", "temp2_input": 71_000}
        plant(tmp_path / "bus/pci/devices" / address / "hwmon/hwmon4", files)
    sensor = SysfsSensor.find(replace(GPU, pci_address="0000:0a:00.0"), tmp_path)
    assert sensor.read() == Reading(2100, 250, 71)
    assert SysfsSensor.find(replace(GPU, pci_address="0000:0b:00.0"), tmp_path) is None
    assert SysfsSensor.find(GPU, tmp_path) is None


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(s=0.0)
    monkeypatch.setattr(sysfs, "time", SimpleNamespace(monotonic=lambda: now.s))
    return now


@pytest.fixture
def card(tmp_path, clock):
    """Writes files of one card, a second after the last, and finds its sensor."""
    folder = tmp_path / "bus/pci/devices/0000:03:00.0"

    def write(files, **traits):
        clock.s += 1
        plant(folder, files)
        return SysfsSensor.find(replace(GPU, pci_address=folder.name, **traits), tmp_path)

    return write


def counters(*joules, name="hwmon/hwmon{}/energy1_input", first=0):
    return {name.format(i): each * 10**6 for i, each in enumerate(joules, first)}


@pytest.mark.parametrize(("tiles", "caveat"), [([275], ""), ([140, 135], "all the card's tiles")])
def test_i915s_tiles_are_parts_of_its_card(card, tiles, caveat):
    """As in the kernel's sysfs-driver-intel-i915-hwmon."""
    files = {f"hwmon/hwmon{i}/name": f"i915_gt{i - 1}" for i in range(1, len(tiles) + 1)}
    files |= {"hwmon/hwmon0/name": "i915", "hwmon/hwmon0/power1_max": 450 * 10**6}
    sensor = card(files | {"drm/card1/gt_act_freq_mhz": 1600} | counters(0, *[0] * len(tiles)))
    card(counters(300, *tiles))
    assert (sensor.read(), sensor.power_limit_w()) == (Reading(1600, 300), 450)
    assert sensor.caveat.removeprefix("its power is that of ") == caveat


@pytest.mark.parametrize(("joules", "watts"), [([190], 190), ([220, 170], 220)], ids=["A", "B"])
def test_xe_gives_the_card_if_it_can_and_else_the_package(card, joules, watts):
    """As in the kernel's xe_hwmon.c, where channel 1 is the card and 2 the package."""
    channels = {"name": "hwmon/hwmon3/energy{}_input", "first": 3 - len(joules)}
    files = {"tile0/gt0/freq0/act_freq": 2400, "hwmon/hwmon3/power2_max": 190 * 10**6}
    for number, label, degrees in (2, "pkg", 66), (3, "vram", 80):
        files[f"hwmon/hwmon3/temp{number}_label"] = label
        files[f"hwmon/hwmon3/temp{number}_input"] = degrees * 1000
    sensor = card(files | counters(*[0] * len(joules), **channels))
    card(counters(*joules, **channels))
    assert (sensor.read(), sensor.power_limit_w()) == (Reading(2400, watts, 66), 190)


@pytest.mark.parametrize("failed", ["", 0])
def test_a_failed_read_of_a_counter_spoils_no_other(card, failed):
    sensor, read = card(counters(44_000)), []
    for files in counters(44_100), dict.fromkeys(counters(0), failed), counters(44_300):
        card(files)
        read.append(sensor.read().power_w)
    assert read == [100, None, 100]


@pytest.mark.parametrize(
    ("microwatts", "watts", "words"),
    [(480 * 10**6, 480, "both dies"), (0, None, "other die"), ("", None, "other die")],
)
def test_only_the_first_die_of_an_mi250_reads_power_and_for_both(card, microwatts, watts, words):
    """As in the kernel's aldebaran_ppt.c. An empty file stands for one that cannot be read."""
    files = {"hwmon/hwmon1/power1_average": microwatts, "hwmon/hwmon1/freq1_input": 17 * 10**8}
    sensor = card(files | {"device": "0x740c"})
    assert (sensor.read(), sensor.has_power) == (Reading(1700, watts), bool(watts))
    assert words in str(sensor)


@pytest.mark.parametrize(
    ("files", "traits", "caveat"),
    [
        ({"device": "0x740f", "current_compute_partition": "SPX"}, {}, ""),
        ({"current_compute_partition": "CPX"}, {}, "is that of all the card's partitions"),
        ({"hwmon/hwmon1/in1_label": "vddnb"}, {}, "includes the CPU's"),
        ({}, {"shares_host_memory": True}, "includes the CPU's"),
    ],
)
def test_power_that_is_more_than_the_devices_is_flagged(card, files, traits, caveat):
    sensor = card(files | {"hwmon/hwmon1/power1_input": 10**8}, **traits)
    assert sensor.caveat.removeprefix("its power ") == caveat


def test_cpu_packages_are_summed_and_a_wrapped_counter_is_no_reading(tmp_path, clock):
    def energy(*microjoules):
        zones = {"0": "package-0", "0:0": "core", "1": "package-1"}
        for (zone, name), value in zip(zones.items(), microjoules, strict=True):
            plant(
                tmp_path / f"class/powercap/intel-rapl:{zone}", {"name": name, "energy_uj": value}
            )
        clock.s += 1

    plant(tmp_path / "class/hwmon/hwmon0", {"name": "nvme", "temp1_input": 90_000})
    plant(tmp_path / "class/hwmon/hwmon1", {"name": "k10temp", "temp1_input": 61_000})
    for core, khz in enumerate((800_000, 3_500_000)):
        plant(tmp_path / f"devices/system/cpu/cpu{core}", {"cpufreq/scaling_cur_freq": khz})
    energy(0, 0, 0)
    sensor = SysfsSensor.find(CPU, tmp_path)
    energy(40_000_000, 30_000_000, 50_000_000)
    assert sensor.read() == Reading(3500, 90, 61)
    energy(7, 60_000_000, 100_000_000)
    assert sensor.read().power_w is None


def test_power_belongs_to_the_kernel_despite_a_moving_average():
    class Averaging(Sensor):
        """100 W until now and 300 W from now on, averaged over the last second."""

        source, lag_s, start = "fake", 1.0, time.monotonic()

        def read(self):
            return Reading(power_w=100 + 200 * min(time.monotonic() - self.start, 1))

    calls = []

    def run(count):
        time.sleep(count * 0.002)
        calls.append(count)

    sensor = Averaging()
    result = sustain(run, 2000, sensor, Sensing())
    call_ms = (time.monotonic() - sensor.start) * 1000 / sum(calls)
    assert result.reading == Reading(None, 300, None)
    assert result.energy_mj == pytest.approx(300 * call_ms, rel=0.05)
    assert result.window_s >= 0.5
    assert result.samples >= 3
    assert {each.phase for each in result.series if each.reading.power_w < 300} == {"lag"}


def test_the_error_is_honest_though_readings_repeat(monkeypatch):
    """A new value comes every 100 ms, and is read four times."""
    rng, now = random.Random(0), [0.0]

    @contextmanager
    def polling(sensor):
        watts = [rng.gauss(300, 15) for _ in range(10)]
        yield [(now[0] + 0.25 + i / 40, Reading(power_w=watts[i // 4])) for i in range(40)]

    def run(calls):
        now[0] += 1 / 16

    monkeypatch.setattr(sustained, "_polling", polling)
    monkeypatch.setattr(sustained, "time", SimpleNamespace(monotonic=lambda: now[0]))
    runs = [sustain(run, 50_000, Mock(lag_s=0.25), Sensing()) for _ in range(200)]
    claimed = statistics.fmean(each.energy_error_mj**2 for each in runs) ** 0.5
    assert claimed == pytest.approx(statistics.stdev(each.energy_mj for each in runs), rel=0.15)
