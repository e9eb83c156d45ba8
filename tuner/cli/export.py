"""`tune export`."""

import shlex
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
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="OUT", help="A folder, or the header's path.")
    ],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="DIR",
            help="A results folder or, with --embed, any OpenCL files. A C library needs none.",
            show_default=False,
        ),
    ] = None,
    c_library: Annotated[
        bool, typer.Option("--c-library", help="Write a C library and a drop-in for CLBlast.")
    ] = False,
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
    """Write the winners as one C++ header, or as the CMake project of a C library."""
    from tuner.library.export import bundle

    style, paths = bundle.Style(output, namespace, licence), paths or []
    if c_library and (embed or max_kernels or namespace != "gemm_tuner"):
        raise InputError(
            "--embed, --max-kernels and --namespace are for a header, not --c-library."
        )
    if not (paths or c_library):
        raise InputError(f"Name {'the files to embed' if embed else 'a results folder'}.")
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
    if len(paths) > 1 or any(path.suffix.lower() == ".cl" for path in paths):
        raise InputError(
            "Name one results folder. `tune merge` joins several; --embed takes files."
        )
    for path in paths:
        options.screen(no_custom_kernels, path)
    if c_library:
        exported = bundle.export_c_library(paths[0] if paths else None, style, device)
    else:
        exported = bundle.export(paths[0], style, device, max_kernels)
    for notice in exported.notices:
        print(notice, file=sys.stderr)
    if max_kernels:
        _print_loss(exported)
    if exported.is_stale:
        notice = f"The kernels' source has changed since tuning. Run `tune validate {paths[0]}`."
        print(notice, file=sys.stderr)
    kernels, problems = counted(exported.kernels, "kernel"), len(exported.entries)
    print(f"Wrote {exported.path}: {kernels}, {counted(problems, 'problem')}.")
    if c_library:
        project, build = (shlex.quote(str(each)) for each in (output, output / "build"))
        print(f"Build it with: cmake -S {project} -B {build} && cmake --build {build}")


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
