"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer


def _duration(text: str) -> float:
    from tuner.config.schema import parse_duration

    try:
        return parse_duration(text)
    except ValueError as error:
        raise typer.BadParameter(f"{text!r}. {error}.") from None


Config = Annotated[Path, typer.Argument(metavar="CONFIG", help="A YAML config.")]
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
Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="Seed for all random choices.")]
