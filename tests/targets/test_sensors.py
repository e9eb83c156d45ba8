import time
from dataclasses import replace
from types import SimpleNamespace

import pynvml
import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tuner.device.sustained import sustain
from tuner.targets import sysfs
from tuner.targets.drivers import find_sensor
from tuner.targets.sensor import Reading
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


def plant(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{content}\n")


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


def test_intel_card_power_comes_from_its_energy_counter(tmp_path, clock):
    card = tmp_path / "bus/pci/devices/0000:03:00.0"
    plant(card, {"drm/card1/gt_act_freq_mhz": 2400, "hwmon/hwmon2/energy1_input": 5_000_000})
    sensor = SysfsSensor.find(replace(GPU, pci_address=card.name), tmp_path)
    clock.s = 0.5
    plant(card, {"hwmon/hwmon2/energy1_input": 65_000_000})
    assert sensor.read() == Reading(2400, 120, None)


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
    class Averaging:
        """100 W until now and 300 W from now on, averaged over the last second."""

        source, lag_s, start = "fake", 1.0, time.monotonic()

        def read(self):
            return Reading(power_w=100 + 200 * min(time.monotonic() - self.start, 1))

    calls = []

    def run(count):
        time.sleep(count * 0.002)
        calls.append(count)

    sensor = Averaging()
    result = sustain(run, 2000, sensor)
    call_ms = (time.monotonic() - sensor.start) * 1000 / sum(calls)
    assert result.reading == Reading(None, 300, None)
    assert result.energy_mj == pytest.approx(300 * call_ms, rel=0.05)
    assert result.window_s >= 0.5
    assert result.samples >= 3
