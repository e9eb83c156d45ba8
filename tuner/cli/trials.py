"""`tune show --failures` and `tune show --trial`."""

import shlex
from pathlib import Path

from tuner.cli.output import print_table, short_name
from tuner.cli.progress import Lines
from tuner.engine.trial_details import TrialDetails
from tuner.errors import InputError
from tuner.library.runs import read_trials
from tuner.reporting.folder import TRIALS, read_run


def show_failures(folder: Path) -> None:
    read_run(folder)
    if not (folder / TRIALS).is_file():
        raise InputError(f"{folder}: holds no {TRIALS}, so its trials are not known.")
    rows = [
        (str(i), str(t.problem), t.status, short_name(t.solution, t.problem.type.name), t.reason)
        for i, t in enumerate(read_trials(folder))
        if not t.passed
    ]
    if rows:
        print_table("Failed trials", (">ID", "problem", "status", "solution", "reason"), rows)
    else:
        print("No trial failed.")


def show_trial(folder: Path, number: int, only_source: bool) -> None:
    details = TrialDetails.of(folder, number)
    source, is_same = details.source()
    if only_source:
        print(source, end="")
        return
    trial, solution = details.trial, details.entry.solution
    bound = "" if trial.bound is None else f", where the bound is {trial.bound:.3g}"
    facts = {
        "problem": trial.problem,
        "solution": trial.solution,
        "device": details.library.device,
        "stage": trial.stage,
        "status": trial.status,
        "reason": trial.reason,
        "time": trial.time_us and f"{trial.time_us:,.1f} us, {trial.gflops:,.1f} GFLOP/s",
        "error": trial.error and f"{trial.error:.3g}{bound}",
        "options": shlex.join(solution.program().options),
        "rerun": shlex.join(["tune", "validate", str(folder), "--trial", str(number)]),
    }
    print(f"Trial {number}", *(f"  {k + ':':10}{v}" for k, v in facts.items() if v), sep="\n")
    print("\nParameters", *(f"  {k}: {v}" for k, v in solution.parameters.items()), sep="\n")
    if solution.can_implement(trial.problem):
        print("\nLaunches")
        for launch in solution.call(trial.problem).launches:
            local = list(launch.local_size) or "the driver's choice"
            print(f"  {launch.kernel}: global {list(launch.global_size)}, local {local}")
    log, origin = details.build_log(Lines())
    print(f"\nBuild log, {origin}\n{log.strip() or '(empty)'}")
    print(f"\nSource{'' if is_same else ', which has changed since the trial'}\n{source}")
