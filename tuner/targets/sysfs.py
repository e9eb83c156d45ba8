"""Linux's sensors for AMD and Intel GPUs and for CPUs."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Reading

Gauge = Callable[[], float | None]

# The hot spot where there is one, as Tensile records.
_TEMPERATURE_LABELS = ("junction", "tdie", "package id", "pkg", "tctl", "edge")
_CPU_THERMOMETERS = ("coretemp", "k10temp", "zenpower", "cpu_thermal")


def _text(path: Path) -> str:
    try:
        return path.read_text().strip().lower()
    except OSError:  # absent, or readable only by root
        return ""


def _number(path: Path) -> int | None:
    text = _text(path)
    return int(text) if text.isdecimal() else None


def _readable(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if _number(path) is not None)


def _highest(paths: Iterable[Path], unit: float) -> Gauge | None:
    """Of a CPU's cores or sockets, the busiest is the one that reads highest."""
    files = _readable(paths)
    return (lambda: max(_number(path) or 0 for path in files) * unit or None) if files else None


class _EnergyRate:
    """Watts from counters of microjoules, over the time since they last moved."""

    def __init__(self, counters: Sequence[Path]) -> None:
        self._counters = counters
        self._last = self._sample()

    def _sample(self) -> tuple[float, list[int]]:
        return time.monotonic(), [_number(path) or 0 for path in self._counters]

    def __call__(self) -> float | None:
        (then, before), (now, after) = self._last, self._sample()
        if after == before:
            return None
        self._last = now, after
        steps = [b - a for a, b in zip(before, after, strict=True)]
        wrapped = min(steps) < 0
        return None if wrapped else sum(steps) / 1e6 / (now - then)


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


class SysfsSensor:
    def __init__(self, source: str, lag_s: float, gauges: Sequence[Gauge | None]) -> None:
        self.source = source
        self.lag_s = lag_s
        self._gauges = gauges
        self.has_power = gauges[1] is not None

    @classmethod
    def find(cls, device: DeviceInfo, root: Path = Path("/sys")) -> "SysfsSensor | None":
        if device.kind == "cpu":
            sensor = cls._for_cpu(root)
        elif device.pci_address:
            sensor = cls._for_card(root / "bus/pci/devices" / device.pci_address)
        else:
            return None
        return sensor if any(sensor._gauges) else None

    @classmethod
    def _for_card(cls, card: Path) -> "SysfsSensor":
        clock = (
            _highest(card.glob("hwmon/*/freq1_input"), 1e-6)  # amdgpu, in Hz
            or _highest(card.glob("drm/card*/gt_act_freq_mhz"), 1)  # i915
            or _highest(card.glob("tile0/gt0/freq0/act_freq"), 1)  # xe
        )
        prompt = _highest(card.glob("hwmon/*/power1_input"), 1e-6) or _energy_rate(
            card.glob("hwmon/*/energy1_input")
        )
        averaged = None if prompt else _highest(card.glob("hwmon/*/power1_average"), 1e-6)
        gauges = (clock, prompt or averaged, _temperature(card.glob("hwmon/*")))
        return cls(f"sysfs (PCI {card.name})", 1.2 if averaged else 0.3, gauges)

    @classmethod
    def _for_cpu(cls, root: Path) -> "SysfsSensor":
        zones = root.glob("class/powercap/intel-rapl:*")
        monitors = root.glob("class/hwmon/*")
        gauges = (
            _highest(root.glob("devices/system/cpu/cpu[0-9]*/cpufreq/scaling_cur_freq"), 1e-3),
            _energy_rate(z / "energy_uj" for z in zones if _text(z / "name").startswith("package")),
            _temperature(m for m in monitors if _text(m / "name") in _CPU_THERMOMETERS),
        )
        return cls("sysfs (CPU)", 0.3, gauges)

    def read(self) -> Reading:
        clock, power, temperature = (gauge() if gauge else None for gauge in self._gauges)
        return Reading(clock, power, temperature)
