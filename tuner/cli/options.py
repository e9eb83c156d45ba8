"""Arguments and options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer


def _duration(text: str) -> float:
    from tuner.config.schema import parse_duration

    try:
        return parse_duration(text)
    except ValueError as error:
        raise typer.BadParameter(f"{text!r}. {error}.") from None


Config = Annotated[
    Path,
    typer.Argument(
        metavar="CONFIG", help="A YAML config, or the name of a shipped one, such as sgemm."
    ),
]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A results folder.")]
Device = Annotated[
    str | None,
    typer.Option(
        metavar="SEL", help="An index from `tune devices`, gpu, cpu, or part of a device's name."
    ),
]
Budget = Annotated[
    float | None,
    typer.Option(
        parser=_duration, metavar="TIME", help="Time for the whole run, such as 90s or 5m."
    ),
]
Timeout = Annotated[
    float | None,
    typer.Option(parser=_duration, metavar="TIME", help="Limit on one build or call (60s)."),
]
ProblemTimeout = Annotated[
    float | None,
    typer.Option(parser=_duration, metavar="TIME", help="Limit on one problem (10m)."),
]
Rounds = Annotated[
    int | None,
    typer.Option(min=1, max=1000, metavar="N", help="Timed bursts of each one compared."),
]
TrialId = Annotated[
    int | None, typer.Option("--trial", metavar="ID", help="A row of trials.csv, counted from 0.")
]
FullNames = Annotated[
    bool, typer.Option("--full-names", help="On a terminal too, print each solution's full name.")
]
Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="Seed for all random choices.")]
Meter = Annotated[
    str | None, typer.Option(metavar="COMMAND", help="A command that prints watts, one on a line.")
]
NoCustomKernels = Annotated[
    bool, typer.Option("--no-custom-kernels", help="Refuse any CustomKernel, which is a program.")
]


def screen(no_custom_kernels: bool, *sources: Path) -> None:
    from tuner.library.trust import require_built_in

    for source in sources if no_custom_kernels else ():
        require_built_in(source)


def screened(command: Callable[..., None]) -> Callable[..., None]:
    """Gives --no-custom-kernels to a command that takes a `folder`."""

    @functools.wraps(command)
    def wrapper(no_custom_kernels: bool, **given: Any) -> None:
        screen(no_custom_kernels, given["folder"])
        command(**given)

    option = inspect.Parameter(
        "no_custom_kernels",
        inspect.Parameter.KEYWORD_ONLY,
        default=False,
        annotation=NoCustomKernels,
    )
    signature = inspect.Signature([*inspect.signature(command).parameters.values(), option])
    wrapper.__signature__ = signature  # type: ignore[attr-defined]
    wrapper.__annotations__ = command.__annotations__ | {option.name: NoCustomKernels}
    return wrapper
