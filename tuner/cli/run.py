"""`tune run`."""

import sys
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from tuner.cli import options
from tuner.cli.plan import Sizes


def run(
    config: options.Config,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="Default: results/<config name>."),
    ] = None,
    sizes: Sizes = None,
    device: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEL",
            help="An index from `tune devices`, gpu, cpu, or part of a device's name. Several, "
            "as in 0,1, or all, share the problems.",
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the workers of a Dask cluster.")
    ] = None,
    budget: options.Budget = None,
    timeout: options.Timeout = None,
    seed: options.Seed = None,
    meter: options.Meter = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Replace the results in DIR.")] = False,
    retune: Annotated[
        bool,
        typer.Option(
            "--retune", help="After an update, keep the winners that hold and search for the rest."
        ),
    ] = False,
    no_custom_kernels: options.NoCustomKernels = False,
) -> None:
    """Tune a config, or resume it. A results folder as CONFIG repeats its run.

    The default device is the best GPU.
    """
    start = time.monotonic()  # the imports can take seconds
    from tuner.cli.progress import display
    from tuner.cli.show import show_winners
    from tuner.engine.tuning import tune

    try:
        with display() as observer:
            result = tune(
                config,
                output,
                sizes=sizes,
                device=device,
                scheduler=scheduler,
                budget_s=budget,
                timeout_s=timeout,
                seed=seed,
                meter=meter,
                fresh=fresh,
                retune=retune,
                observer=observer,
                spent_s=time.monotonic() - start,
                custom_kernels=not no_custom_kernels,
            )
    except KeyboardInterrupt:
        again = "the same command without --fresh" if fresh else "the same command"
        print(f"Interrupted. Finished trials are saved; run {again} to go on.", file=sys.stderr)
        raise typer.Exit(130) from None
    _print_phases(result.record["phases"])
    show_winners(result.folder)
    print(f"Results are in {result.folder}", file=sys.stderr)
    if result.unsolved:
        print(f"error: {result.unsolved} of the problems have no winner.", file=sys.stderr)
        raise typer.Exit(1)


def _print_phases(phases: dict[str, Any]) -> None:
    from tuner.cli.output import number, print_table

    for key, noun in (("steps", "step"), ("pipelines", "pipeline")):
        rows = [*phases[key]["rows"], {"name": "total", **phases[key]["total"]}]
        print_table(
            f"Time by {noun}",
            (noun, ">count", ">ms"),
            [(row["name"], str(row["count"]), number(row["ms"])) for row in rows],
        )
