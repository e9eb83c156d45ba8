"""What a group searches: its family or kernel, and its axes."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from tuner.config.axes import Axis, names_in, without
from tuner.config.custom import CustomReader
from tuner.config.document import Place
from tuner.config.faults import Faults
from tuner.config.forks import ForkReader
from tuner.config.schema import SpaceKeys
from tuner.config.tensile.assertions import ASSERTIONS, Restrictions
from tuner.config.tensile.forks import Remarks, TensileForks, has_its_own, listed_names
from tuner.config.tensile.tiles import INSTRUCTION, with_plain_tiles
from tuner.families import FAMILIES
from tuner.families.base import Family
from tuner.gemm.datatypes import Precision


@dataclass(frozen=True)
class Listing:
    family: Family[Any] | None
    axes: tuple[Axis, ...]
    restrictions: Restrictions | None = None
    is_tensiles: bool = False  # it was written for Tensile's kernels, and may suit none of ours
    has_instructions: bool = False  # so each tile is given for every family that takes one


@dataclass
class SpaceReader:
    """A group's own family or kernel overrides the config's."""

    config: SpaceKeys
    root: Place
    in_tensiles_form: bool
    custom: CustomReader = field(default_factory=CustomReader)
    remarks: Remarks = field(default_factory=lambda: defaultdict(set))

    def read(
        self, group: SpaceKeys, place: Place, precision: Precision, is_marked: bool
    ) -> Listing:
        """`is_marked` if something beside its parameters shows that it was written for Tensile."""
        has_own_kernel = group.Family or group.CustomKernel is not None
        keys, at = (group, place) if has_own_kernel else (self.config, self.root)
        is_custom = keys.CustomKernel is not None
        if keys.Family and (keys.Family == "custom") != is_custom:
            raise at["Family"].error("CustomKernel goes with Family: custom, or with no Family.")
        keys_of_lists = ("BenchmarkCommonParameters", "ForkParameters")
        sections = [(getattr(group, key), place[key]) for key in keys_of_lists]
        if not is_custom:
            return self._built_in(FAMILIES.get(keys.Family or ""), sections, precision, is_marked)
        forks = ForkReader([])
        _read_each(forks, sections)
        if missing := forks.sometimes_missing:
            raise place["ForkParameters"].error(
                f"{missing[0]} has no default, so every entry of its group must give it."
            )
        family = self.custom.read(keys.CustomKernel, at["CustomKernel"], names_in(forks.axes))
        return Listing(family, forks.axes)

    def _built_in(
        self,
        family: Family[Any] | None,
        sections: list[tuple[Any, Place]],
        precision: Precision,
        is_marked: bool,
    ) -> Listing:
        names = listed_names(sections)
        forks = TensileForks(
            [family] if family else [*FAMILIES.values()],
            is_lenient=self.in_tensiles_form or has_its_own(names),
            filters_tiles=has_its_own(names) and not names.isdisjoint({"ThreadTile", INSTRUCTION}),
            remarks=self.remarks,
        )
        _read_each(forks, sections)
        place = sections[-1][1]
        try:
            axes = with_plain_tiles(forks.axes, precision)
            restrictions = Restrictions.of(axes)
        except ValueError as error:
            raise place.error(f"{error}.") from None
        is_tensiles = forks.is_tensiles and not family and (is_marked or has_its_own(names))
        if not all(axes):
            if not is_tensiles:
                raise place.error("no combination gives a tile. Check the tiles and their filters.")
            about = "no combination gives a tile, so the default spaces are searched"
            self.remarks[about].add(f"line {place.line}")
            return Listing(None, ())
        plain = without(axes, ASSERTIONS) if restrictions else axes
        return Listing(family, plain, restrictions, is_tensiles, INSTRUCTION in names)


def _read_each(forks: ForkReader, sections: list[tuple[Any, Place]]) -> None:
    with Faults.gathered() as faults:
        for section in sections:
            with faults.noted():
                forks.read(*section)
