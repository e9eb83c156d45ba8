"""Kernel families: parameters, rules, source and launch geometry."""

import copyreg
from typing import Any

from tuner.families.base import Family
from tuner.families.blocked import Blocked
from tuner.families.mma import Mma
from tuner.families.skinny import Skinny
from tuner.families.tiled import Tiled
from tuner.families.wgmma import Wgmma

FAMILIES: dict[str, Family[Any]] = {
    family.name: family for family in (Wgmma(), Mma(), Tiled(), Skinny(), Blocked())
}


def family_named(name: str) -> Family[Any]:
    return FAMILIES[name]


# Families compare by identity, so a process that is sent one must take its own.
for _family in FAMILIES.values():
    copyreg.pickle(type(_family), lambda family: (family_named, (family.name,)))
