"""Kernel families: parameters, rules, source and launch geometry."""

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
