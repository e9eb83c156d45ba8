"""`tune validate`."""

import json
import math
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tuner.cli import options
from tuner.errors import TunerError

if TYPE_CHECKING:
    from tuner.engine.validation import Finding

_FORMAT_VERSION = 1


def _percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percent := float(text.removesuffix("%"))) < math.inf:
            return percent
    raise typer.BadParameter(f"{text!r}. Give a percentage from 0, such as 10.")


def validate(
    folder: options.Folder,
    device: options.Device = None,
    timeout: options.Timeout = None,
    seed: options.Seed = None,
    trial: options.TrialId = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdicts as JSON.")] = False,
    fail_slower: Annotated[
        float | None,
        typer.Option(
            parser=_percent,
            metavar="PERCENT",
            help="Exit with 1 if a winner is slower by more, or one chosen by energy uses more.",
        ),
    ] = None,
    full_names: options.FullNames = False,
    meter: options.Meter = None,
) -> None:
    """Rebuild the winners, check them on fresh data and on edge cases, and time them again."""
    from tuner.cli.progress import Lines
    from tuner.engine import validation

    findings = validation.validate(folder, Lines(), device, timeout, seed, trial, meter)
    if not findings:
        raise TunerError(f"{folder} holds no winner to validate. See `tune show {folder}`.")
    faults = [_fault(finding, fail_slower) for finding in findings]
    if as_json:
        winners = [_record(*pair) for pair in zip(findings, faults, strict=True)]
        about = {"format_version": _FORMAT_VERSION, "passed": not any(faults)}
        print(json.dumps(about | {"winners": winners}))
    else:
        title = f"Winners in {folder}" if trial is None else f"Trial {trial} in {folder}"
        _print(title, findings, full_names)
    for finding, fault in zip(findings, faults, strict=True):
        if fault:
            print(f"{finding.entry.problem}: {fault}", file=sys.stderr if as_json else sys.stdout)
    if any(faults):
        raise typer.Exit(1)


def _fault(finding: "Finding", limit_percent: float | None) -> str:
    if finding.failed:
        return f"{finding.verdict}: {finding.reason}"
    if limit_percent is None:
        return ""
    losses = {"slower by {:.1%}": finding.loss}
    losses["uses {:.1%} more energy"] = finding.energy.loss if finding.energy else None
    if past := [text.format(x) for text, x in losses.items() if 100 * (x or 0) > limit_percent]:
        return f"{' and '.join(past)}, past the limit of {limit_percent:g}%"
    if lack := finding.energy_lack:
        return f"it won by energy, which --fail-slower cannot check: {lack}"
    return ""


def _record(finding: "Finding", fault: str) -> dict[str, Any]:
    entry, loss = finding.entry, finding.loss
    uses_more = finding.status == "holds" and finding.energy and not finding.energy.holds
    return entry.problem.to_record() | {
        "solution": entry.solution.name,
        "verdict": "more energy" if uses_more else finding.status,
        "passed": not fault,
        "tuned_time_us": entry.time_us or None,
        "time_us": finding.time_us,
        "slower_percent": None if loss is None else round(100 * loss, 2),
        "energy": finding.energy and asdict(finding.energy),
        "reason": finding.reason or fault,
    }


def _print(title: str, findings: list["Finding"], full_names: bool) -> None:
    from tuner.cli.output import is_brief, number, print_table, table_name

    print_table(
        title,
        ("problem", ">tuned us", ">now us", "verdict", "solution"),
        [
            (
                str(finding.entry.problem),
                number(finding.entry.time_us or None, 1),
                number(finding.time_us, 1),
                finding.verdict,
                table_name(
                    finding.entry.solution.name, finding.entry.problem.type.name, full_names
                ),
            )
            for finding in findings
        ],
        spare=["solution"] if is_brief(full_names) else [],
    )
    if energies := [
        (str(each.entry.problem), number(each.energy.tuned_mj, 2), number(each.energy.now_mj, 2))
        for each in findings
        if each.energy
    ]:
        print_table("Their energy", ("problem", ">tuned mJ", ">now mJ"), energies)
