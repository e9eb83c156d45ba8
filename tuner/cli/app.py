"""The command line. Commands import what they need when they run, so that help is instant."""

import errno
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from tuner.cli import (
    advise,
    compare,
    devices,
    export,
    importing,
    merge,
    offload,
    plan,
    rank,
    report,
    run,
    show,
    validate,
)
from tuner.cli.options import screened
from tuner.errors import InputError, TunerError, suggest
from tuner.version import __version__

_COMMANDS: dict[str, Callable[..., None]] = {
    "run": run.run,
    "plan": plan.plan,
    "validate": screened(validate.validate),
    "show": screened(show.show),
    "rank": rank.rank,
    "compare": screened(compare.compare),
    "advise": advise.advise,
    "offload": screened(offload.offload),
    "report": report.report,
    "export": export.export,
    "merge": merge.merge,
    "devices": devices.devices,
    "import": importing.import_workload,
}

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"gemm-tuner {__version__}")
        raise typer.Exit


@app.callback()
def _tune(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Find the fastest correct OpenCL GEMM kernel for your sizes.

    `tune CONFIG` is short for `tune run CONFIG`.
    """


def _require_a_config(word: str) -> None:
    from tuner.resources import shipped_configs

    if word.isalnum() and not Path(word).exists() and word not in (shipped := shipped_configs()):
        hint = suggest(word, [*_COMMANDS, *shipped])
        raise InputError(f"{word} is neither a command nor a config file. {hint}")


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a path need not be UTF-8
            stream.reconfigure(errors="backslashreplace")
    try:
        if words and words[0] not in (*_COMMANDS, "-h", "--help", "--version"):
            _require_a_config(words[0])
            words.insert(0, "run")
        app(words, prog_name="tune")
    except TunerError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        advice = ". Make room, then run the command again to go on." * is_full
        print(f"error: {error}{advice}", file=sys.stderr)
        sys.exit(1)
