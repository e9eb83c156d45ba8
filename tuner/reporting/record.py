"""`run.json`, as any release wrote it."""

from typing import Literal

from pydantic import BaseModel, JsonValue, NonNegativeInt

from tuner.device.timing import Cache
from tuner.families.stored import StoredKernels
from tuner.reporting.schema import Count, Figure, StoredDevice, StoredFills, StoredTiming


class Method(BaseModel):
    timing: StoredTiming
    cache: Cache
    clock: str = ""
    statistic: str = ""
    data: str = ""
    fills: StoredFills | None = None


class Phase(BaseModel):
    name: str = ""
    count: Count = 0
    ms: Figure = 0


class PhaseTable(BaseModel):
    rows: list[Phase]
    total: Phase


class RunRecord(BaseModel):
    format_version: int
    complete: bool
    seed: NonNegativeInt
    device: StoredDevice
    method: Method
    objective: Literal["time", "energy"] = "time"
    custom_kernels: StoredKernels = {}
    tuner_version: str = ""
    started: str | None = None
    untried: NonNegativeInt = 0
    strategies: dict[str, str] = {}
    phases: dict[str, PhaseTable] = {}
    config_file: str = ""
    config: JsonValue = None
