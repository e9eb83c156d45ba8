"""`tune import`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from tuner.errors import InputError

Parsed = TypeVar("Parsed")


def import_workload(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Logs of GEMM_TUNER_LOG, rocBLAS, hipBLASLt or TunableOp, or tables of shapes.",
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="CONFIG", help="The config to write.")
    ],
    data_type: Annotated[
        str | None, typer.Option("--type", metavar="TYPE", help="For rows that give none (s).")
    ] = None,
    transposes: Annotated[
        str | None,
        typer.Option(
            metavar="XX", help="For rows that give none (as the file's name says, or NN)."
        ),
    ] = None,
    row_major: Annotated[
        bool | None,
        typer.Option(
            "--row-major/--column-major",
            help="A table's convention (column-major). x @ w.T is --row-major --transposes NT.",
            show_default=False,
        ),
    ] = None,
    top: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Keep the N problems that weigh most.")
    ] = None,
    untuned: Annotated[
        bool, typer.Option("--untuned", help="Keep only the logged calls that had no exact winner.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace CONFIG if it exists.")] = False,
) -> None:
    """Make a config from logs of GEMM calls, or from tables of shapes."""
    from tuner.config.workload.calls import named_precision
    from tuner.config.workload.gather import Workload
    from tuner.config.workload.orientation import named_transposes
    from tuner.config.workload.writer import config_text
    from tuner.search.weights import workload_loads

    if output.exists() and any(file.exists() and file.samefile(output) for file in files):
        raise InputError(f"{output}: is one of the files to import. Choose another with -o.")
    if output.exists() and not force:
        raise InputError(
            f"{output}: exists. Choose another name with -o, or replace it with --force."
        )
    workload = Workload(
        _option("--type", data_type, named_precision),
        _option("--transposes", transposes, named_transposes),
        row_major,
        untuned,
    )
    for file in files:
        workload.read(file)
    for notice in workload.notices:
        print(notice, file=sys.stderr)
    if not (calls := dict(workload.calls)):
        if workload.already_tuned:
            raise InputError(
                "Every call that can be tuned had an exact winner. Nothing is written."
            )
        raise InputError(f"{', '.join(map(str, files))}: no GEMM that can be tuned was found.")
    if top and top < len(calls):
        loads = workload_loads([calls])
        calls = {p: calls[p] for p in sorted(calls, key=lambda p: -loads[p])[:top]}
        share = sum(loads[p] for p in calls) / sum(loads.values())
        print(f"Kept {top} of {len(loads)} problems: {share:.1%} of the weight.", file=sys.stderr)
    _write(output, config_text(calls, files))
    print(
        f"Wrote {output}. Problems: {len(calls)}; calls: {sum(calls.values())}; lines skipped: "
        f"{workload.skipped}."
    )


def _option(name: str, text: str | None, parse: Callable[[str], Parsed]) -> Parsed | None:
    try:
        return None if text is None else parse(text)
    except ValueError as error:
        raise InputError(f"{name}: {error}.") from None


def _write(output: Path, text: str) -> None:
    from tuner.reporting.files import replace_file

    if output.exists() and not output.is_file():
        raise InputError(f"{output}: is not a plain file. Name the config to write with -o.")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        replace_file(output, text)
    except OSError as error:
        raise InputError(f"{output}: cannot be written: {error.strerror}.") from None
