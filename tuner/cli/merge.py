"""`tune merge`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tuner.cli import options


def merge(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Results folders, or library files.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT", help="A new folder.")],
    fresh: Annotated[bool, typer.Option("--fresh", help="Replace the results in OUT.")] = False,
    no_custom_kernels: options.NoCustomKernels = False,
) -> None:
    """Join runs into one library. The faster entry wins, and devices stay apart."""
    from tuner.cli.output import print_table
    from tuner.library import merge as merging

    options.screen(no_custom_kernels, *folders)
    merged = merging.merge(folders, output, fresh)
    for notice in merged.notices:
        print(notice, file=sys.stderr)
    print_table(
        f"Merged into {output}",
        ("device", "driver", "cache", ">winners"),
        [
            (each.device.name, each.device.driver, each.timing.cache, str(len(each.entries)))
            for each in merged.libraries
        ],
    )
    for conflict in merged.conflicts:
        print(f"conflict: {conflict}")
    print(f"`tune validate {output}` checks the winners again.", file=sys.stderr)
