"""Descriptions of what to build and what to launch. They hold no driver objects."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tuner.targets.tensor_map import TensorMaps

# The buffers that a call may have besides its operands'. The counters are 32-bit words, which it
# finds at zero and leaves at zero.
WORKSPACE, COUNTERS = "workspace", "counters"

_LITERAL = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_COMMENTS = r"(?<![ \t])[ \t]*(?:(?://[^\n]*|/\*.*?(?:\*/|\Z))[ \t]*)+"
_LITERAL_OR_COMMENTS = re.compile(f"({_LITERAL})|{_COMMENTS}", re.DOTALL)


def without_comments(source: str) -> str:
    """Also without blank lines and indentation, which come and go with comments."""
    bare = _LITERAL_OR_COMMENTS.sub(lambda found: found[1] or " ", source.replace("\\\n", ""))
    return "\n".join(filter(None, map(str.strip, bare.split("\n"))))


@dataclass(frozen=True)
class Program:
    source: str
    options: tuple[str, ...] = ()
    retarget: bool = False  # its binary goes through `Driver.retarget`

    @cached_property
    def digest(self) -> str:
        text = "\0".join([without_comments(self.source), *self.options])
        return hashlib.sha256(text.encode()).hexdigest()[:20]


# A buffer is given by its name, and bound at launch.
Argument = str | TensorMaps | np.number[Any]


@dataclass(frozen=True)
class Launch:
    kernel: str
    global_size: tuple[int, ...]
    local_size: tuple[int, ...]  # if empty, the driver chooses
    arguments: tuple[Argument, ...]


@dataclass(frozen=True)
class Call:
    """One GEMM: launches to run in order, and the scratch memory that they share."""

    launches: tuple[Launch, ...]
    workspace_bytes: int = 0
    counters: int = 0
