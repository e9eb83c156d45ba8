"""`tune plan`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tuner.cli import options
from tuner.errors import NoDeviceError
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.search.enumerator import Enumeration

_SIZES = ("m", "n", "k", "batch", "lda", "ldb", "ldc", "ldd")
_PROBLEMS_SHOWN = 12

Sizes = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The list of sizes, in Tensile's alternate format."),
]


def plan(
    config: options.Config,
    device: options.Device = None,
    sizes: Sizes = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show what a config would run, with rejections counted by rule. Builds nothing."""
    from tuner.config.plan import load_plan
    from tuner.device.discovery import choose_several, list_devices
    from tuner.search.enumerator import enumerate_solutions
    from tuner.targets.device import GENERIC_GPU

    loaded = load_plan(config, sizes)
    try:
        info = choose_several(list_devices(), [device or ""])[0]
        about = f"Device {info.index}: {info}"
    except NoDeviceError:
        info, about = GENERIC_GPU, "No OpenCL device was found, so this plan is for a generic GPU."
    print(*loaded.notices, about, sep="\n", file=sys.stderr)
    spaces = [enumerate_solutions(group, info) for group in loaded.groups]
    if as_json:
        print(json.dumps({"groups": [_as_record(space) for space in spaces]}))
    else:
        for space in spaces:
            _print(space)
    for space in spaces:
        space.require_a_solution()
        for notice in space.notices:
            print(notice, file=sys.stderr)


def _as_record(space: "Enumeration") -> dict[str, Any]:
    return {
        "problem_type": space.group.problem_type.name,
        "problems": [{key: getattr(p, key) for key in _SIZES} for p in space.group.problems],
        "solutions": space.count,
        "rejected": dict(space.rejected.most_common()),
        **({"estimated": True} if space.is_sample else {}),
        **({"default_spaces": True} if space.stands_in_for else {}),
    }


def _print(space: "Enumeration") -> None:
    from tuner.cli.output import print_table

    problems = list(space.group.problems)
    print(f"{space.group.name}: {counted(len(problems), 'problem')}, {space.size_text}")
    for problem in problems[:_PROBLEMS_SHOWN]:
        print(f"  {problem}")
    if len(problems) > _PROBLEMS_SHOWN:
        print(f"  and {len(problems) - _PROBLEMS_SHOWN} more; --json lists them all")
    families = ", ".join(dict.fromkeys(solution.family.name for solution in space.solutions))
    print_table(
        "\n"
        + counted(space.space.size, "combination")
        + ", counted from a sample" * space.is_sample,
        (">count", "rejected by", "for example"),
        [
            *((str(n), rule, space.examples[rule]) for rule, n in space.rejected.most_common()),
            (str(space.count), "none", f"these can run: {families}" if families else ""),
        ],
    )
