"""`tune plan`."""

import json
import sys
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tuner.cli import options
from tuner.errors import InputError, NoDeviceError
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.search.admission import Tally
    from tuner.search.enumerator import Enumeration
    from tuner.targets.device import DeviceInfo

_SIZES = ("m", "n", "k", "batch", "lda", "ldb", "ldc", "ldd")
_PROBLEMS_SHOWN = 12

Sizes = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The list of sizes, in Tensile's alternate format."),
]
Target = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Plan for a device that is not here, such as gfx942 or dg2."),
]


def plan(
    config: options.Config,
    device: options.Device = None,
    target: Target = None,
    sizes: Sizes = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show what a config would run, with rejections counted by rule. Builds nothing."""
    from tuner.config.plan import load_plan
    from tuner.search.enumerator import enumerate_solutions
    from tuner.search.fitting import fitted

    loaded = load_plan(config, sizes)
    info, about = _planned_for(device, target)
    loaded, left_out = fitted(loaded, info)
    print(*loaded.notices, about, *left_out, sep="\n", file=sys.stderr)
    spaces = []
    for group in loaded.groups:
        spaces.append(space := enumerate_solutions(group, info))
        if space.tally.is_estimate and not space.admission.admits_any:
            break  # that took seconds to find, as it might for each of the rest
    if as_json:
        print(json.dumps({"groups": [_as_record(space) for space in spaces]}))
    else:
        for space in spaces:
            _print(space)
    for space in spaces:
        space.require_a_solution()
        for notice in space.notices:
            print(notice, file=sys.stderr)


def _planned_for(device: str | None, target: str | None) -> tuple["DeviceInfo", str]:
    from tuner.device.discovery import choose_several, list_devices
    from tuner.targets.device import GENERIC_GPU
    from tuner.targets.named import target_named

    if target is not None:
        if device is not None:
            raise InputError("Give --device for a device that is here, or --target, but not both.")
        info = target_named(target)
        kib = info.local_memory_bytes // 2**10
        return info, (
            f"Target {info.name}, taken to have {info.compute_units} compute units, work-groups of "
            f"{info.max_work_group_size} and {kib} KiB of local memory."
        )
    try:
        info = choose_several(list_devices(), [device or ""])[0]
    except NoDeviceError:
        return GENERIC_GPU, "No OpenCL device was found, so this plan is for a generic GPU."
    return info, f"Device {info.index}: {info}"


def _families(space: "Enumeration") -> dict[str, int]:
    """How many solutions of each can run. Those of a sample are scaled up."""
    runnable = (each for each in space.solutions if each.name not in space.admission.overall.names)
    found = Counter(solution.family.name for solution in runnable)
    totals = (space.tally.count * n // found.total() for n in accumulate(found.values()))
    return {
        name: end - start for name, (start, end) in zip(found, pairwise([0, *totals]), strict=True)
    }


def _as_record(space: "Enumeration") -> dict[str, Any]:
    tallies = enumerate(map(space.admission.problems.get, space.group.problems))
    restricted = [{"problem": number, **_counts(tally)} for number, tally in tallies if tally]
    return {
        "problem_type": space.group.problem_type.name,
        "problems": [{key: getattr(p, key) for key in _SIZES} for p in space.group.problems],
        **_counts(space.tally),
        "families": _families(space),
        **({"restricted": restricted} if restricted else {}),
        **({"default_spaces": True} if space.stands_in_for else {}),
    }


def _counts(tally: "Tally") -> dict[str, Any]:
    return {
        "solutions": tally.count,
        "rejected": dict(tally.rejected.most_common()),
        **({"estimated": True} if tally.is_estimate else {}),
    }


def _remark(tally: "Tally | None") -> str:
    if not tally:
        return ""
    rules = ", ".join(f"{count} by {rule}" for rule, count in tally.rejected.most_common())
    return f": {'about ' * tally.is_estimate}{tally.count} can run; rejected {rules}"


def _print(space: "Enumeration") -> None:
    from tuner.cli.output import print_table

    problems, tally = list(space.group.problems), space.tally
    print(f"{space.group.name}: {counted(len(problems), 'problem')}, {space.size_text}")
    for problem in problems[:_PROBLEMS_SHOWN]:
        print(f"  {problem}{_remark(space.admission.problems.get(problem))}")
    if len(problems) > _PROBLEMS_SHOWN:
        print(f"  and {len(problems) - _PROBLEMS_SHOWN} more; --json lists them all")
    total = counted(space.space.size, "combination") + ", counted from a sample" * tally.is_estimate
    families = f" ({', '.join(_families(space))})" * bool(tally.count)
    title = f"\n{total}: {tally.count} can run{families}"
    if rows := [(str(n), rule, tally.examples[rule]) for rule, n in tally.rejected.most_common()]:
        print_table(title, (">count", "rejected by", "for example"), rows)
    else:
        print(title)
