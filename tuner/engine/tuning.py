"""A tuning run, from a config file to a results folder."""

import os
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuner.config.plan import Plan, load_plan
from tuner.config.schema import parse_duration
from tuner.device.cache_folders import run_environment
from tuner.device.info import DeviceInfo
from tuner.engine.agenda import Agenda
from tuner.engine.cluster.coordinator import Coordinator
from tuner.engine.cluster.roster import Roster
from tuner.engine.conditions import Changed, Conditions
from tuner.engine.finals import Finals
from tuner.engine.gathering import gather
from tuner.engine.observer import Observer
from tuner.engine.passes import Passes
from tuner.engine.recorder import Recorder
from tuner.engine.remarks import closing_remarks, opening_remarks
from tuner.engine.runner import Runner, Terms
from tuner.engine.seat import Seat
from tuner.engine.sweep import sweep
from tuner.engine.worker import DEFAULT_TIMEOUT_S
from tuner.errors import InputError
from tuner.reporting.folder import TRIALS, WINNERS, claim, require_usable
from tuner.reporting.phases import Phases
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration, enumerate_solutions
from tuner.search.strategy import choose_strategy
from tuner.search.weights import workload_weights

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
    device: str | int | Sequence[str | int] | None = None,
    scheduler: str | None = None,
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
    budget_s, timeout_s = _duration("budget_s", budget_s), _duration("timeout_s", timeout_s)
    if seed is not None and not (isinstance(seed, Integral) and seed >= 0):
        raise InputError(f"seed is {seed!r}, but must be a whole number from 0.")
    plan = load_plan(Path(config), None if sizes is None else Path(sizes))
    folder = Path("results", plan.path.stem) if output is None else Path(output)
    require_usable(folder, fresh)
    for notice in plan.notices:
        observer.notice(notice)
    budget = Budget(budget_s or plan.search.Budget, spent_s)
    if plan.is_workload:
        budget.weights = workload_weights(group.problems for group in plan.groups)
    timeout_s, phases = timeout_s or DEFAULT_TIMEOUT_S, Phases()
    listed = [device] if isinstance(device, str | int) else device or ()
    selectors = list(map(str, listed))

    with ExitStack() as resources:
        began = time.monotonic()
        where = resources.enter_context(gather(plan, selectors, scheduler, observer))
        if scheduler is not None:  # a batch system may take hours to start the first worker
            budget.postpone(time.monotonic() - began)
        info = budget.device = (where if isinstance(where, Seat) else where.first).device
        budget.devices = 1 if isinstance(where, Seat) else where.devices
        strategies = _strategies(plan, info, budget, phases, observer)
        earlier = resources.enter_context(claim(folder, fresh))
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
        for remark in opening_remarks(recorder, plan):
            observer.notice(remark)
        agenda = Agenda(plan, strategies, recorder, budget)
        terms = Terms(conditions, seed, timeout_s)
        resources.callback(recorder.write)
        if isinstance(where, Roster):
            coordinator = Coordinator(where, agenda, recorder, terms, observer, phases)
            recorder.finish(sweep(agenda, coordinator))
        else:
            _sweep_here(where, agenda, recorder, terms, observer, phases)

    for remark in closing_remarks(recorder, plan, info, budget):
        observer.notice(remark)
    unsolved = sum(r.validation in ("failed", "skipped") for r in recorder.results())
    return Run(folder, recorder.record, unsolved)


def _duration(name: str, given: object) -> float | None:
    if not given:
        return None
    if isinstance(given, Real) and float(given) > 0:
        return float(given)
    try:
        return parse_duration(given)
    except ValueError as error:
        raise InputError(f"{name} is {given!r}. {error}.") from None


def _sweep_here(
    seat: Seat, agenda: Agenda, recorder: Recorder, terms: Terms, observer: Observer, phases: Phases
) -> None:
    with (
        run_environment() as environment,
        Runner.open(seat, terms, environment, recorder, observer, agenda.budget, phases) as runner,
    ):
        agenda.budget.set_aside(runner.pool.closing_s)
        passes = Passes(agenda, runner, Finals(runner, seat.sensing_s), phases)
        passes.skip_oversized(agenda.turns())
        try:
            recorder.finish(sweep(agenda, passes))
        finally:
            recorder.record["cached_builds"] = runner.pool.cached


def _strategies(
    plan: Plan, device: DeviceInfo, budget: Budget, phases: Phases, observer: Observer
) -> dict[Enumeration, str]:
    """Each group's space, with the way to search it."""
    turns = plan.settings.NumBenchmarks * sum(len(group.problems) for group in plan.groups)
    turn_s = budget.seconds / max(turns / budget.devices, 1)
    strategies = {}
    for group in plan.groups:
        with phases.step("enumerate"):
            space = enumerate_solutions(group, device)
        space.require_a_solution()
        name = choose_strategy(plan.search.Strategy, space, turn_s)
        strategies[space] = name
        about = f"{group.name}: {name} search of {space.size_text}."
        if plan.search.Strategy == "auto" and not group.axes and device.kind != "cpu":
            about = (
                f"{group.name}: {name} search of each problem's shortlist, out of "
                f"{space.size_text}. Name a Strategy to search them all."
            )
        for notice in (*space.notices, about):
            observer.notice(notice)
    return strategies
