"""What a run's timings depend on. Timings are mixed only if all of it is the same."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from tuner.config.plan import Plan
from tuner.device.program import without_comments
from tuner.device.sustained import Sensing
from tuner.device.timing import TimingMethod
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.families.stored import KERNELS
from tuner.gemm.fills import Fills
from tuner.reporting.record import RunRecord
from tuner.targets.device import CHIP_FIELDS, DeviceInfo
from tuner.targets.stored import device_record


class Changed(Exception):
    """The message says what has."""


class Updated(Changed):
    """The driver or a kernel, which `--retune` allows for."""


@dataclass(frozen=True)
class Conditions:
    device: DeviceInfo
    timing: TimingMethod
    objective: str
    kernels: Mapping[str, CustomKernel]  # users' own, by label
    fills: Fills | None  # None goes on with a run that was timed on random data, whatever it asked
    sensing: Sensing

    @classmethod
    def of(cls, plan: Plan, device: DeviceInfo, earlier: RunRecord | None) -> "Conditions":
        """Those of a new run, or of one that goes on from an earlier record. Raises `Changed`."""
        kernels = {f.label: f.kernel for g in plan.groups if isinstance(f := g.family, Custom)}
        if not earlier:
            cache = plan.cache or ("warm" if device.kind == "cpu" else "cold")
            return cls(
                device, plan.timing(cache), plan.objective, kernels, plan.fills, plan.sensing
            )
        old_timing, old_kernels = earlier.method.timing, earlier.custom_kernels
        for key in (*CHIP_FIELDS, "driver"):
            if (old := getattr(earlier.device, key)) != (new := getattr(device, key)):
                kind = Updated if key == "driver" else Changed
                raise kind(f"the device's {key} was {old} and is now {new}")
        timing = plan.timing(plan.cache or old_timing.cache)
        for key, new in asdict(timing).items():
            if (old := getattr(old_timing, key)) != new:
                was, now = ("automatic" if value is None else value for value in (old, new))
                raise Changed(f"the timing method has changed ({key} was {was} and is now {now})")
        # Trials that have both a time and an energy serve either objective.
        if (old := earlier.objective) != plan.objective and not earlier.senses_all:
            raise Changed(f"the objective was {old} and is now {plan.objective}")
        if (old := earlier.method.sensing.meter) != plan.sensing.meter:
            was, now = (f"`{each}`" if each else "not given" for each in (old, plan.sensing.meter))
            raise Changed(f"--meter was {was} and is now {now}")
        for label in kernels.keys() & old_kernels.keys():
            for key, new in asdict(kernels[label]).items():
                old = getattr(old_kernels[label], key)
                if key == "source":
                    old, new = without_comments(old), without_comments(new)
                if old != new:
                    raise Updated(f"the kernel {label} has changed in its {key.replace('_', ' ')}")
        if (fills := earlier.method.fills) not in (None, plan.fills):
            raise Changed("the DataInitType fills have changed")
        return cls(device, timing, plan.objective, old_kernels | kernels, fills, plan.sensing)

    def to_record(self) -> dict[str, Any]:
        """Their part of run.json."""
        return {
            "device": device_record(self.device),
            "driver": self.device.driver,
            "method": {
                "timing": asdict(self.timing),
                "clock": "device events, first launch's start to last launch's end",
                "statistic": "median",
                "data": "uniform in [-1, 1), or over all of int8",
                "cache": self.timing.cache,
                "fills": self.fills,
                "sensing": asdict(self.sensing),
            },
            "objective": self.objective,
            "custom_kernels": KERNELS.dump_python(dict(self.kernels), mode="json"),
        }
