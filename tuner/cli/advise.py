"""`tune advise`."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError

if TYPE_CHECKING:
    from tuner.analysis.advice.registry import Registry

_SUBJECTS = {"Write": "writes", "KernelLaunch": "launches", "Product": "winners"}


def advise(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DIR", help="A results folder or, with --script, its arguments after --."
        ),
    ] = None,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Run this pyopencl program instead.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE", help="Switch a rule off.")
    ] = None,
    list_rules: Annotated[bool, typer.Option("--list-rules", help="Print the rules.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Print the OpenCL calls too.")] = False,
    device: options.Device = None,
    timeout: options.ProblemTimeout = None,
    no_custom_kernels: options.NoCustomKernels = False,
) -> None:
    """Say what holds each winner back, or the OpenCL calls of a program of your own."""
    from tuner.analysis.advice.winners import RULES
    from tuner.cli.output import print_table

    rules = RULES.without(ignore or ())
    if list_rules:
        rows = ((r.name, _SUBJECTS[r.kind.__name__], r.summary) for r in rules.rules)
        print_table("Rules", ("rule", "looks at", "finds"), rows)
    elif script:
        if device or timeout or no_custom_kernels:
            raise InputError(
                "--device, --timeout and --no-custom-kernels are for results, not for --script."
            )
        raise typer.Exit(_on_script(script, words or (), rules, trace))
    elif len(words or ()) != 1 or (folder := Path(*words or ())).suffix.lower() == ".py":
        raise InputError("Name one results folder, or a program with --script.")
    else:
        options.screen(no_custom_kernels, folder)
        raise typer.Exit(_on_winners(folder, rules, device, timeout, trace))


def _on_winners(
    folder: Path, rules: "Registry", device: str | None, timeout_s: float | None, shows_calls: bool
) -> int:
    from tuner.analysis.advice import winners
    from tuner.cli.output import short_name
    from tuner.cli.progress import Lines
    from tuner.reporting.folder import ADVICE

    found = winners.advise(folder, rules, device, timeout_s, Lines())
    for each in found:
        entry = each.entry
        name = short_name(entry.solution.name, entry.problem.type.name)
        print(f"{entry.problem}: {entry.time_us:,.1f} us, {name}")
        for call, count in each.calls.items() if shows_calls else ():
            print(f"  call: {call}{_times(count)}")
        for advice in each.advice:
            print(f"  {advice.severity} [{advice.rule}]: {advice.message}")
        print(f"  error: it cannot run: {each.reason}\n" if each.reason else "")
    severities = Counter(advice.severity for each in found for advice in each.advice)
    print(
        f"Warnings: {severities['warning']}; notes: {severities['note']}. "
        f"They are in {folder / ADVICE}",
        file=sys.stderr,
    )
    return int(any(each.reason for each in found))


def _on_script(script: Path, arguments: Sequence[str], rules: "Registry", shows_calls: bool) -> int:
    from tuner.analysis.advice.script import remarks, run_script
    from tuner.analysis.advice.trace import MAX_DISTINCT_CALLS, Trace

    status = run_script(script, arguments, trace := Trace())
    for call, count in list(trace.calls.items()) if shows_calls else ():
        print(f"{call.site}: call: {call}{_times(count)}")
    for each in (found := remarks(trace, rules)):
        advice = each.advice
        print(
            f"{each.site}: {advice.severity} [{advice.rule}]: {advice.message}{_times(each.calls)}"
        )
    said = [f"OpenCL calls traced: {trace.calls.total():,}; lines of advice: {len(found)}."]
    if trace.dropped:
        said.append(f"{trace.dropped:,} more came after {MAX_DISTINCT_CALLS:,} distinct ones.")
    if status:
        said.append(f"{script} ended with status {status}.")
    print(*said, file=sys.stderr)
    return status if status == 130 else int(bool(status))


def _times(count: int) -> str:
    return f" ({count:,} calls)" * (count > 1)
