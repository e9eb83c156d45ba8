"""`tune validate`."""

import typer

from tuner.cli import options
from tuner.errors import TunerError


def validate(
    folder: options.Folder,
    device: options.Device = None,
    timeout: options.Timeout = None,
    seed: options.Seed = None,
    trial: options.TrialId = None,
    meter: options.Meter = None,
) -> None:
    """Rebuild the winners, check them on fresh data and on edge cases, and time them again."""
    from tuner.cli.output import number, print_table, short_name
    from tuner.cli.progress import Lines
    from tuner.engine import validation

    findings = validation.validate(folder, Lines(), device, timeout, seed, trial, meter)
    if not findings:
        raise TunerError(f"{folder} holds no winner to validate. See `tune show {folder}`.")
    print_table(
        f"Winners in {folder}" if trial is None else f"Trial {trial} in {folder}",
        ("problem", ">tuned us", ">now us", "verdict", "solution"),
        [
            (
                str(finding.entry.problem),
                number(finding.entry.time_us or None, 1),
                number(finding.time_us, 1),
                finding.verdict,
                short_name(finding.entry.solution.name, finding.entry.problem.type.name),
            )
            for finding in findings
        ],
    )
    if energies := [
        (str(each.entry.problem), number(each.energy.tuned_mj, 2), number(each.energy.now_mj, 2))
        for each in findings
        if each.energy
    ]:
        print_table("Their energy", ("problem", ">tuned mJ", ">now mJ"), energies)
    if failures := [finding for finding in findings if finding.failed]:
        for finding in failures:
            print(f"{finding.entry.problem}: {finding.verdict}: {finding.reason}")
        raise typer.Exit(1)
