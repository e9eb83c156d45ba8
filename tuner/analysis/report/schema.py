"""What the report reads of the files of `tune compare`, `advise` and `offload`."""

from typing import Self

from pydantic import BaseModel, model_validator

from tuner.analysis.advice.registry import Advice
from tuner.reporting.schema import Count, Positive, Row, StoredDevice, StoredProblem, Time


class Summary(BaseModel):
    device: StoredDevice
    complete: bool = True


class Peer(BaseModel):
    version: str


class ComparisonMethod(BaseModel):
    cache: str


class ComparisonSummary(Summary):
    method: ComparisonMethod
    peers: dict[str, Peer]


class ComparisonRow(Row):
    peer: str
    time_us: Time | None = None
    peer_time_us: Time | None = None
    within_noise: bool | None = None


class StoredCeilings(BaseModel):
    gflops: Positive
    memory_gbytes_per_s: Positive


class Advised(BaseModel):
    problem: StoredProblem
    solution: str
    ceilings: StoredCeilings | None
    bound: str | None
    advice: list[Advice]
    reason: str


class AdviceSummary(Summary):
    winners: list[Advised]


class OffloadMethod(BaseModel):
    threshold: Positive
    rounds: Count


class OffloadSummary(Summary):
    host: str
    method: OffloadMethod


class OffloadRow(Row):
    cpu_us: Time | None = None
    kernel_us: Time | None = None
    with_copies_us: Time | None = None
    remark: str = ""
    error: str = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.error or (self.kernel_us and self.with_copies_us)):
            raise ValueError("it has neither its times nor an error")
        return self
