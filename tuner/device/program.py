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

# Each alternative starts with a fixed character, which lets the search skip all other text.
_LITERAL = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_COMMENT = r"/(?:/[^\n]*|\*.*?(?:\*/|\Z))[ \t]*"
_LITERAL_OR_COMMENTS = re.compile(f"({_LITERAL}|{_COMMENT}(?:{_COMMENT})*)", re.DOTALL)


def without_comments(source: str) -> str:
    """Also without blank lines and indentation, which come and go with comments."""
    pieces = _LITERAL_OR_COMMENTS.split(source.replace("\\\n", ""))
    for i in range(1, len(pieces), 2):
        if pieces[i].startswith("/"):
            pieces[i - 1], pieces[i] = pieces[i - 1].rstrip(" \t"), " "
    return "\n".join(filter(None, map(str.strip, "".join(pieces).split("\n"))))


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
