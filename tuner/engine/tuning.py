"""A tuning run, from a config file to a results folder."""

import os
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuner.config.plan import Plan, load_plan
from tuner.device.cache import run_environment
from tuner.device.discovery import select_device
from tuner.device.info import DeviceInfo
from tuner.device.sensors import find_sensor
from tuner.device.sustained import WINDOW_S
from tuner.engine.builds import BuildPool
from tuner.engine.conditions import Changed, Conditions
from tuner.engine.finals import Finals
from tuner.engine.observer import Observer
from tuner.engine.recorder import Recorder
from tuner.engine.remarks import closing_remarks, opening_remarks
from tuner.engine.runner import Runner
from tuner.engine.sweep import Sweep
from tuner.engine.worker import DEFAULT_TIMEOUT_S, Worker
from tuner.errors import InputError
from tuner.reporting.folder import TRIALS, WINNERS, claim, require_writable
from tuner.reporting.phases import Phases
from tuner.search.budget import Budget, workload_weights
from tuner.search.enumerator import Enumeration, enumerate_solutions
from tuner.search.strategy import choose_strategy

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
    sizes: str | os.PathLike[str] | None = None,
    device: str | None = None,
    budget_s: float | None = None,
    timeout_s: float | None = None,
    seed: int | None = None,
    fresh: bool = False,
    observer: Observer | None = None,
    spent_s: float = 0.0,
) -> Run:
    """Tune a config, or resume it. The arguments are those of the `tune` command.

    `spent_s` of the budget has already gone.
    """
    observer = observer or Observer()
    plan = load_plan(Path(config), None if sizes is None else Path(sizes))
    folder = Path("results", plan.path.stem) if output is None else Path(output)
    require_writable(folder)
    budget = Budget(budget_s or plan.search.Budget, spent_s)
    if plan.is_workload:
        budget.weights = workload_weights(group.problems for group in plan.groups)
    timeout_s = timeout_s or DEFAULT_TIMEOUT_S
    for notice in plan.notices:
        observer.notice(notice)
    info = budget.device = select_device(device)
    observer.notice(f"Device {info.index}: {info}")
    sensing_s = _sensing_s(plan, info)
    phases = Phases()
    strategies = _strategies(plan, info, budget, phases, observer)

    with claim(folder, fresh) as earlier, run_environment() as environment:
        if seed is None:
            seed = earlier["seed"] if earlier else 0
        try:
            conditions = Conditions.of(plan, info, earlier)
            spaces, limit_s = list(strategies), min(timeout_s, budget.least_limit_s)
            recorder = Recorder(folder, earlier, plan, spaces, conditions, seed, limit_s, phases)
        except Changed as change:
            raise InputError(
                f"{folder}: {change}, so its timings cannot be mixed with new ones. Choose "
                "another folder with -o, or replace the results with --fresh."
            ) from None
        recorder.record["strategies"] = {s.group.name: name for s, name in strategies.items()}
        for remark in opening_remarks(recorder):
            observer.notice(remark)
        if plan.fills and conditions.fills is None:
            observer.notice(
                "This run began on random data and keeps to it. --fresh uses the fills."
            )
        method = conditions.timing
        # A CPU's timing waits for every build. A GPU's search goes on past one that hangs.
        building_s = min(timeout_s, budget.build_limit_s) if info.kind == "cpu" else timeout_s
        with (
            closing(BuildPool(info, environment, building_s, phases)) as pool,
            closing(
                Worker(info, environment, timeout_s, seed, method.cache, phases, conditions.fills)
            ) as worker,
        ):
            budget.set_aside(pool.closing_s)
            runner = Runner(info, method, pool, worker, recorder, observer, budget, timeout_s)
            finals = Finals(runner, sensing_s)
            sweep = Sweep(plan, strategies, runner, finals, observer, phases)
            try:
                sweep.run()
                recorder.finish(sweep.untried)
            finally:
                recorder.record["cached_builds"] = pool.cached
                recorder.write()

    for remark in closing_remarks(recorder, plan, info):
        observer.notice(remark)
    unsolved = sum(r.validation in ("failed", "skipped") for r in recorder.results())
    return Run(folder, recorder.record, unsolved)


def _sensing_s(plan: Plan, device: DeviceInfo) -> float:
    """How long a sustained run takes, or 0 if there are to be none."""
    sensor = find_sensor(device) if plan.settings.HardwareMonitor else None
    if plan.objective == "energy" and not (sensor and sensor.has_power):
        raise InputError(
            f"{plan.path}: Objective: energy needs a power sensor, and none reads {device.name}. "
            "`tune devices` shows the sensors; a CPU's are usually for root only."
        )
    return sensor.lag_s + WINDOW_S if sensor else 0.0


def _strategies(
    plan: Plan, device: DeviceInfo, budget: Budget, phases: Phases, observer: Observer
) -> dict[Enumeration, str]:
    """Each group's space, with the way to search it."""
    turns = plan.settings.NumBenchmarks * sum(len(group.problems) for group in plan.groups)
    strategies = {}
    for group in plan.groups:
        with phases.step("enumerate"):
            space = enumerate_solutions(group, device)
        space.require_a_solution()
        name = choose_strategy(plan.search.Strategy, space, budget.seconds / max(turns, 1))
        strategies[space] = name
        about = (
            f"{group.name}: {name} search of {'about ' * space.is_sample}{space.count} solutions."
        )
        if plan.search.Strategy == "auto" and not group.axes and device.kind != "cpu":
            about += " Each problem tries a shortlist of them; Strategy: exhaustive tries all."
        for notice in (*space.notices, about):
            observer.notice(notice)
    return strategies
