"""A tuning run, from a config file to a results folder."""

import os
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuner.config.plan import load_plan
from tuner.device.discovery import select_device
from tuner.device.sensors import find_sensor
from tuner.engine.builds import BuildPool
from tuner.engine.observer import Observer
from tuner.engine.recorder import Recorder
from tuner.engine.sweep import Sweep
from tuner.engine.worker import DEFAULT_TIMEOUT_S, Worker
from tuner.reporting.folder import TRIALS, WINNERS, claim, require_writable
from tuner.reporting.phases import Phases
from tuner.search.enumerator import enumerate_solutions
from tuner.search.strategy import Budget, in_order

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Run:
    folder: Path
    record: dict[str, Any]  # as in run.json
    unsolved: int  # how many of the config's problems have no winner

    @property
    def winners(self) -> "pd.DataFrame":
        return self._table(WINNERS)

    @property
    def trials(self) -> "pd.DataFrame":
        return self._table(TRIALS)

    def _table(self, name: str) -> "pd.DataFrame":
        import pandas as pd

        return pd.read_csv(self.folder / name)


def tune(
    config: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    device: str | None = None,
    budget_s: float | None = None,
    timeout_s: float | None = None,
    seed: int | None = None,
    fresh: bool = False,
    observer: Observer | None = None,
) -> Run:
    """Tune a config, or resume it. The arguments are those of the `tune` command."""
    observer = observer or Observer()
    plan = load_plan(Path(config))
    folder = Path("results", plan.path.stem) if output is None else Path(output)
    require_writable(folder)
    budget_s = budget_s or plan.search.Budget
    budget = Budget(budget_s)
    timeout_s = timeout_s or DEFAULT_TIMEOUT_S
    for notice in plan.notices:
        observer.notice(notice)
    info = select_device(device)
    observer.notice(f"Device {info.index}: {info}")

    phases = Phases()
    spaces = []
    for group in plan.groups:
        with phases.step("enumerate"):
            spaces.append(enumerate_solutions(group, info))
        spaces[-1].require_a_solution()
        for notice in spaces[-1].notices:
            observer.notice(notice)

    with (
        claim(folder, fresh) as earlier,
        closing(BuildPool(info, timeout_s, phases)) as pool,
    ):
        if seed is None:
            seed = earlier["seed"] if earlier else 0
        for space in spaces:
            space.solutions = in_order(space.solutions, plan.search.Strategy, bool(budget_s), seed)
        recorder = Recorder(folder, earlier, plan, spaces, info, seed, timeout_s, phases)
        if recorder.resumed:
            observer.notice(f"Resuming {folder}, which holds {recorder.resumed} trials.")
        sense = plan.settings.HardwareMonitor and find_sensor(info) is not None
        with closing(Worker(info, timeout_s, seed, phases)) as worker:
            sweep = Sweep(
                plan, spaces, info, pool, worker, recorder, observer, phases, budget, sense
            )
            try:
                sweep.run()
                recorder.record |= {"complete": True, "untried": sweep.untried}
            finally:
                recorder.write()

    if sweep.untried:
        observer.notice(f"The budget left {sweep.untried} trials untried. Run again to go on.")
    if outsiders := recorder.outsiders():
        observer.notice(
            f"For {outsiders} of the problems, a candidate from an earlier config is still the "
            f"fastest and stays in {WINNERS}. The stack shows only this config's candidates."
        )
    if failures := [f"{n} {status}" for status, n in recorder.statuses.items() if status != "ok"]:
        observer.notice(f"Failed trials: {', '.join(failures)}. {TRIALS} gives the reasons.")
    unsolved = sum(r.validation in ("failed", "skipped") for r in recorder.results())
    return Run(folder, recorder.record, unsolved)
