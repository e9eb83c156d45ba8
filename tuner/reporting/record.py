"""`run.json`, as any release wrote it."""

import math
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, JsonValue, NonNegativeInt, PositiveFloat

from tuner.device.sustained import Sensing
from tuner.device.timing import Cache
from tuner.families.stored import StoredKernels
from tuner.reporting.schema import (
    Count,
    Figure,
    StoredDevice,
    StoredFills,
    StoredSensing,
    StoredTiming,
)

# JSON has no infinity.
_Limit = Annotated[PositiveFloat | None, AfterValidator(lambda s: None if s == math.inf else s)]


class Method(BaseModel):
    timing: StoredTiming
    cache: Cache
    clock: str = ""
    statistic: str = ""
    data: str = ""
    fills: StoredFills | None = None
    sensing: StoredSensing = Sensing()


class Options(BaseModel):
    """What the command added to the config."""

    budget_s: _Limit
    timeout_s: _Limit
    has_sizes_file: bool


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
    kernel_files: dict[str, str] = {}
    options: Options | None = None

    @property
    def senses_all(self) -> bool:
        return self.objective == "energy" or self.method.sensing.is_of_all
