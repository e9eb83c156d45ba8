"""Linux's sensors for AMD and Intel GPUs and for CPUs."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Reading, Sensor

Gauge = Callable[[], float | None]

ROOT = Path("/sys")

# The hot spot where there is one, as Tensile records.
_TEMPERATURE_LABELS = ("junction", "tdie", "package id", "pkg", "tctl", "edge")
_CPU_THERMOMETERS = ("coretemp", "k10temp", "zenpower", "cpu_thermal")

# The PCI device IDs of the MI250 and MI250X. Each of a module's two dies is a device.
_TWO_DIES = ("0x7408", "0x740c")

_PROMPT_LAG_S, _AVERAGED_LAG_S = 0.3, 1.2


def _text(path: Path) -> str:
    try:
        return path.read_text().strip().lower()
    except OSError:  # absent, readable only by root, or a query of the firmware has failed
        return ""


def _number(path: Path) -> int | None:
    text = _text(path)
    return int(text) if text.isdecimal() else None


def _readable(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if _number(path) is not None)


def pci_addresses(pattern: str, vendor_id: str) -> list[str]:
    """Those of one vendor's devices that match."""
    found = (ROOT / "bus/pci/devices").glob(pattern)
    return [each.name for each in found if _text(each / "vendor") == vendor_id]


def _highest(paths: Iterable[Path], unit: float) -> Gauge | None:
    """Of a CPU's cores or sockets, the busiest is the one that reads highest."""
    files = _readable(paths)
    return (lambda: max(_number(path) or 0 for path in files) * unit or None) if files else None


def _watts(paths: Iterable[Path]) -> Gauge | None:
    """A driver may offer a file that always reads 0."""
    return _highest(filter(_number, paths), 1e-6)


class _EnergyRate:
    """Watts from counters of microjoules, over the time since they last moved."""

    def __init__(self, counters: Sequence[Path]) -> None:
        self._counters = counters
        self._last = self._sample()

    def _sample(self) -> tuple[float, list[int]]:
        return time.monotonic(), [_number(path) or 0 for path in self._counters]

    def __call__(self) -> float | None:
        (then, before), (now, after) = self._last, self._sample()
        pairs = list(zip(before, after, strict=True))
        has_failed = any(old and not new for old, new in pairs)  # xe gives 0 in place of an error
        if has_failed or after == before:
            return None
        self._last = now, after
        has_wrapped = any(new < old for old, new in pairs)
        return None if has_wrapped else (sum(after) - sum(before)) / 1e6 / (now - then)


def _energy_rate(counters: Iterable[Path]) -> Gauge | None:
    files = _readable(counters)
    return _EnergyRate(files) if files else None


def _temperature(monitors: Iterable[Path]) -> Gauge | None:
    inputs = _readable(path for folder in monitors for path in folder.glob("temp*_input"))
    labels = {path: _text(path.with_name(path.name.replace("input", "label"))) for path in inputs}
    for label in _TEMPERATURE_LABELS:
        if chosen := [path for path in inputs if labels[path].startswith(label)]:
            return _highest(chosen, 1e-3)
    return _highest(inputs[:1], 1e-3)


@dataclass
class SysfsSensor(Sensor):
    source: str
    clock: Gauge | None
    power: Gauge | None
    temperature: Gauge | None
    limits: Sequence[Path]  # in microwatts, which add up
    caveat: str
    lag_s: float = _PROMPT_LAG_S

    def __post_init__(self) -> None:
        self.has_power = self.power is not None

    @classmethod
    def find(cls, device: DeviceInfo, root: Path | None = None) -> "SysfsSensor | None":
        if device.kind == "cpu":
            sensor = _for_cpu(root or ROOT)
        elif device.pci_address:
            sensor = _for_card((root or ROOT) / "bus/pci/devices" / device.pci_address, device)
        else:
            return None
        return sensor if sensor.clock or sensor.power or sensor.temperature else None

    def read(self) -> Reading:
        gauges = self.clock, self.power, self.temperature
        clock, power, temperature = (gauge() if gauge else None for gauge in gauges)
        return Reading(clock, power, temperature)

    def power_limit_w(self) -> float | None:
        return sum(_number(path) or 0 for path in self.limits) / 1e6 or None


def _for_card(card: Path, device: DeviceInfo) -> SysfsSensor:
    # i915 has a monitor for the whole card, and one for each tile, which the first includes.
    tiles = [each for each in card.glob("hwmon/*") if _text(each / "name").startswith("i915_gt")]
    monitors = [each for each in card.glob("hwmon/*") if each not in tiles]

    def files(name: str) -> list[Path]:
        return _readable(each / name for each in monitors)

    clock = (
        _highest(files("freq1_input"), 1e-6)  # amdgpu, in Hz
        or _highest(card.glob("drm/card*/gt_act_freq_mhz"), 1)  # i915
        or _highest(card.glob("tile0/gt0/freq0/act_freq"), 1)  # xe
    )
    # xe's first channel is the card, and its second the package. Arc A and Max have only that.
    counters = files("energy1_input") or files("energy2_input")
    prompt = _watts(files("power1_input")) or _energy_rate(counters)
    averaged = None if prompt else _watts(files("power1_average"))
    limits = files("power1_cap") or files("power1_max") or files("power2_max")

    is_a_die = _text(card / "device") in _TWO_DIES
    if not (prompt or averaged):
        caveat = "only the module's other die reads power" if is_a_die else "it reads no power"
    elif is_a_die:
        caveat = "its power is that of both dies of the module"
    elif device.shares_host_memory or "vddnb" in (_text(each / "in1_label") for each in monitors):
        caveat = "its power includes the CPU's"  # amdgpu has that voltage only for an APU
    elif _text(card / "current_compute_partition") not in ("", "spx"):
        caveat = "its power is that of all the card's partitions"
    elif len(tiles) > 1 or (card / "tile1").exists():
        caveat = "its power is that of all the card's tiles"
    else:
        caveat = ""
    lag_s = _AVERAGED_LAG_S if averaged else _PROMPT_LAG_S
    gauges = clock, prompt or averaged, _temperature(monitors)
    return SysfsSensor(f"sysfs (PCI {card.name})", *gauges, limits, caveat, lag_s)


def _for_cpu(root: Path) -> SysfsSensor:
    zones = root.glob("class/powercap/intel-rapl:*")
    packages = [each for each in zones if _text(each / "name").startswith("package")]
    power = _energy_rate(each / "energy_uj" for each in packages)
    lack = "only root may read its energy counters" if packages else "it reads no power"
    return SysfsSensor(
        "sysfs (CPU)",
        _highest(root.glob("devices/system/cpu/cpu[0-9]*/cpufreq/scaling_cur_freq"), 1e-3),
        power,
        _temperature(
            m for m in root.glob("class/hwmon/*") if _text(m / "name") in _CPU_THERMOMETERS
        ),
        [each / "constraint_0_power_limit_uw" for each in packages],
        "" if power else lack,
    )
