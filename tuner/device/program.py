"""Descriptions of what to build and what to launch. They hold no driver objects."""

import hashlib
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Program:
    source: str
    options: tuple[str, ...] = ()

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256("\0".join([self.source, *self.options]).encode()).hexdigest()[:16]


class Memory(Enum):
    """A buffer argument, which is bound at launch."""

    A = "a"
    B = "b"
    C = "c"
    D = "d"
    WORKSPACE = "workspace"


Argument = Memory | np.number[Any]


@dataclass(frozen=True)
class Launch:
    kernel: str
    global_size: tuple[int, ...]
    local_size: tuple[int, ...]
    arguments: tuple[Argument, ...]


@dataclass(frozen=True)
class Call:
    """One GEMM: launches to run in order, and the scratch memory that they share."""

    launches: tuple[Launch, ...]
    workspace_bytes: int = 0
