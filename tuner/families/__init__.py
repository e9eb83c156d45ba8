"""Kernel families: parameters, rules, source and launch geometry."""

import copyreg
from typing import Any

from tuner.families.base import Family
from tuner.families.batched import Batched
from tuner.families.blocked import Blocked
from tuner.families.coopmat import Coopmat
from tuner.families.mma import Mma
from tuner.families.packed import Packed
from tuner.families.skinny import Skinny
from tuner.families.tiled import Tiled
from tuner.families.unpacked import Unpacked
from tuner.families.wgmma import Wgmma

# A config with no `Family` gets one of a later generation only by naming a parameter that no
# earlier one has. So a new family, in a generation of its own, leaves existing configs as they are.
GENERATIONS: dict[Family[Any], int] = {
    Wgmma(): 1,
    Mma(): 1,
    Tiled(): 1,
    Skinny(): 2,
    Blocked(): 1,
    Unpacked(): 3,
    Batched(): 4,
    Coopmat(): 5,
    Packed(): 6,
}

FAMILIES = {family.name: family for family in GENERATIONS}


def family_named(name: str) -> Family[Any]:
    return FAMILIES[name]


# Families compare by identity, so a process that is sent one must take its own.
for _family in FAMILIES.values():
    copyreg.pickle(type(_family), lambda family: (family_named, (family.name,)))
