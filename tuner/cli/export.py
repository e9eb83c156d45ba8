"""`tune export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError
from tuner.wording import counted

if TYPE_CHECKING:
    from tuner.library.export.bundle import Exported


def export(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="DIR", help="A results folder or, with --embed, any OpenCL files."),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="OUT", help="A folder, or the header's path.")
    ],
    embed: Annotated[
        bool, typer.Option("--embed", help="Make string constants of the files, and no more.")
    ] = False,
    max_kernels: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Keep the N kernels that lose least.")
    ] = None,
    namespace: Annotated[str, typer.Option(metavar="NAME", help="In C++.")] = "gemm_tuner",
    licence: Annotated[
        Path | None,
        typer.Option("--licence", "--license", metavar="FILE", help="Text for the banner."),
    ] = None,
    device: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose winners, if DIR has several devices.")
    ] = None,
    no_custom_kernels: options.NoCustomKernels = False,
) -> None:
    """Write the winners as one C++ header, with their sources, a manifest and an example."""
    from tuner.library.export import bundle

    style = bundle.Style(output, namespace, licence)
    if embed:
        if max_kernels or device or no_custom_kernels:
            raise InputError(
                "--max-kernels, --device and --no-custom-kernels are for results, not for --embed."
            )
        header, names = bundle.embed(paths, style)
        for path, name in zip(paths, names, strict=True):
            print(f"{path}: {namespace}::{name}")
        print(f"Wrote {header}", file=sys.stderr)
        return
    if len(paths) > 1 or paths[0].suffix.lower() == ".cl":
        raise InputError(
            "Name one results folder. `tune merge` joins several; --embed takes files."
        )
    options.screen(no_custom_kernels, paths[0])
    exported = bundle.export(paths[0], style, device, max_kernels)
    for notice in exported.notices:
        print(notice, file=sys.stderr)
    if max_kernels:
        _print_loss(exported)
    if exported.is_stale:
        notice = f"The kernels' source has changed since tuning. Run `tune validate {paths[0]}`."
        print(notice, file=sys.stderr)
    kernels, problems = counted(exported.kernels, "kernel"), len(exported.entries)
    print(f"Wrote {exported.header}: {kernels}, {counted(problems, 'problem')}.")


def _print_loss(exported: "Exported") -> None:
    from tuner.cli.output import number, print_table, short_name

    rows = [
        (
            str(each.before.problem),
            number(each.before.time_us, 1),
            number(each.time_us, 1),
            f"{each.time_us / each.before.time_us - 1:.1%}" if each.time_us else "not measured",
            short_name(after.solution.name, after.solution.problem_type.name)
            if (after := each.after)
            else "the default",
        )
        for each in exported.changes
    ]
    if rows:
        columns = "problem", ">tuned us", ">now us", ">loss", "solution"
        print_table("Problems whose winners are left out", columns, rows)
    unknown = [each.before for each in exported.changes if not each.time_us]
    total = sum(entry.count * entry.time_us for entry in exported.entries if entry not in unknown)
    lost = sum(
        c.before.count * (c.time_us - c.before.time_us) for c in exported.changes if c.time_us
    )
    rest = f", leaving out {counted(len(unknown), 'unmeasured problem')}" * bool(unknown)
    if unknown and len(unknown) == len(exported.changes):
        return print("The loss is unknown: no kernel that is kept was timed on those problems.")
    return print(
        f"The loss is {lost / (total or 1):.1%} of the total time, weighted by count{rest}."
    )
