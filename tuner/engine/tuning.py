"""A tuning run, from a config file to a results folder."""

import os
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuner.config.plan import Plan, load_plan
from tuner.config.schema import parse_duration
from tuner.device.cache_folders import run_environment
from tuner.engine.builds import teardown_s
from tuner.engine.cluster.coordinator import Coordinator
from tuner.engine.cluster.registry import DeviceRegistry
from tuner.engine.conditions import Changed, Conditions, Updated
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.devices import select_devices
from tuner.engine.executor import LocalExecutor
from tuner.engine.final_round import sensing_runs
from tuner.engine.notices import closing_notices, opening_notices
from tuner.engine.observer import Observer
from tuner.engine.repeating import differences, recorded_folder, recorded_plan
from tuner.engine.results_writer import ResultsWriter
from tuner.engine.resuming import require_journal
from tuner.engine.retuning import Retuning
from tuner.engine.runner import RunSettings, TrialRunner, child_processes
from tuner.engine.schedule import Schedule
from tuner.engine.worker import DEFAULT_TIMEOUT_S
from tuner.errors import InputError
from tuner.families.custom import Custom
from tuner.library import trust
from tuner.reporting.folder import RUN, TRIALS, WINNERS, claim, read_run, require_usable
from tuner.reporting.phases import Phases
from tuner.reporting.record import Options, RunRecord
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration, enumerate_solutions
from tuner.search.fitting import fitted
from tuner.search.strategy import choose_strategy
from tuner.search.weights import workload_weights
from tuner.targets.device import DeviceInfo

if TYPE_CHECKING:
    import pandas as pd

_AFTER_AN_UPDATE = " After an update of the driver or of gemm-tuner, --retune keeps what holds."
_ONE_DEVICE = "--retune runs on one device of this machine. Name it with --device."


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
    retune: bool = False,
    observer: Observer | None = None,
    spent_s: float = 0.0,
    custom_kernels: bool = True,
    meter: str | None = None,
) -> Run:
    """Tune a config, resume it, or repeat a folder's run, as the `tune` command does.

    `spent_s` of the budget has already gone. If `custom_kernels` is false, one in the config or
    the folder is refused.
    """
    observer = observer or Observer()
    budget_s, timeout_s = _duration("budget_s", budget_s), _duration("timeout_s", timeout_s)
    if seed is not None and not (isinstance(seed, Integral) and seed >= 0):
        raise InputError(f"seed is {seed!r}, but must be a whole number from 0.")
    if fresh and retune:
        raise InputError("--fresh discards the winners that --retune would keep. Give one of them.")
    plan, recorded = _plan(Path(config), None if sizes is None else Path(sizes), meter)
    if recorded:
        seed = recorded.seed if seed is None else seed
        if given := recorded.options:
            budget_s, timeout_s = budget_s or given.budget_s, timeout_s or given.timeout_s
    folder = Path("results", plan.path.stem) if output is None else Path(output)
    if recorded and output is None:  # the default folder may hold another run
        if fresh:
            raise InputError(f"{config}: name with -o the folder that --fresh is to replace.")
        if retune:
            folder = recorded_folder(Path(config)) or folder
        elif (folder / RUN).exists() and read_run(folder).config not in (
            recorded.config,
            plan.config,
        ):
            raise InputError(f"{folder}: holds a run of another config. Choose a folder with -o.")
    own = [group.family.label for group in plan.groups if isinstance(group.family, Custom)]
    if not custom_kernels:
        trust.refuse(plan.path, own)
    require_usable(folder, fresh)
    if not (fresh or retune):
        require_journal(folder, {problem for group in plan.groups for problem in group.problems})
    for notice in (*trust.notices(Path(config), own if recorded else ()), *plan.notices):
        observer.notice(notice)
    began, timeout_s, phases = time.monotonic(), timeout_s or DEFAULT_TIMEOUT_S, Phases()
    listed = [device] if isinstance(device, str | int) else device or ()

    if retune and scheduler:
        raise InputError(_ONE_DEVICE)

    with ExitStack() as resources:
        where = resources.enter_context(
            select_devices(
                plan,
                [*map(str, listed)],
                scheduler,
                observer,
                recorded.device if recorded else None,
            )
        )
        if scheduler is None:  # a batch system may take hours to start the first worker
            spent_s += time.monotonic() - began
        is_shared = isinstance(where, DeviceRegistry)
        if retune and is_shared:
            raise InputError(_ONE_DEVICE)
        slot, devices = (
            (where, 1) if isinstance(where, DeviceSlot) else (where.first, where.devices)
        )
        for notice in differences(recorded, slot.device) if recorded else ():
            observer.notice(notice)
        plan, left_out = fitted(plan, slot.device)
        for notice in left_out:
            observer.notice(notice)
        budget = Budget(
            budget_s or plan.search.Budget,
            spent_s,
            slot.device,
            workload_weights(group.problems for group in plan.groups) if plan.is_workload else None,
            slot.sensing_s * sensing_runs(plan),
            0 if is_shared else teardown_s(slot.device),
        )
        strategies = _strategies(plan, slot.device, devices, budget.seconds, phases, observer)
        earlier = resources.enter_context(claim(folder, fresh))
        # An earlier winner defends its place, even if the config no longer has its kernel.
        stored = [label for label in earlier.custom_kernels if label not in own] if earlier else []
        if not custom_kernels:
            trust.refuse(folder, stored)
        if seed is None:
            seed = earlier.seed if earlier else 0
        retuning = None
        if retune and not earlier:
            observer.notice(f"{folder} holds no winners to keep, so every problem is searched.")
        try:
            if retune and earlier:
                retuning = Retuning.begin(folder, earlier, plan, slot.device)
                conditions, earlier, stored = retuning.conditions, retuning.resumed, []
            else:
                conditions = Conditions.of(plan, slot.device, earlier)
            settings = RunSettings(conditions, seed, timeout_s)
            limit_s = min(timeout_s, budget.least_limit_s)
            record = dict(earlier) if earlier else None
            options = Options(
                budget_s=budget_s, timeout_s=timeout_s, has_sizes_file=plan.has_sizes_file
            )
            run = plan, strategies, settings, limit_s, phases, is_shared, options
            writer = ResultsWriter(folder, record, *run, retuning.previous if retuning else None)
        except Changed as change:
            advice = _AFTER_AN_UPDATE * (isinstance(change, Updated) and not retune)
            raise InputError(
                f"{folder}: {change}, so its timings cannot be mixed with new ones. Undo that, "
                f"choose another folder with -o, or replace the results with --fresh.{advice}"
            ) from None
        resources.callback(writer.write)
        for notice in (*trust.notices(folder, stored), *opening_notices(writer, plan)):
            observer.notice(notice)
        schedule = Schedule(plan, strategies, writer, budget, observer)
        if isinstance(where, DeviceRegistry):
            writer.finish(schedule.run(Coordinator(where, schedule, writer, settings, phases)))
        else:
            environment = resources.enter_context(run_environment())
            children = child_processes(slot, settings, environment, budget, phases)
            runner = TrialRunner(slot, settings, *resources.enter_context(children), schedule)
            resources.callback(lambda: writer.note_cached_builds(runner.pool.cached))
            executor = LocalExecutor(runner, schedule.tasks, phases)
            if retuning:
                retuning.recheck(runner)
            writer.finish(schedule.run(executor))

    for notice in closing_notices(writer, plan, slot, budget):
        observer.notice(notice)
    unsolved = sum(r.validation in ("failed", "skipped") for r in writer.results())
    return Run(folder, writer.record, unsolved)


def _plan(config: Path, sizes: Path | None, meter: object) -> tuple[Plan, RunRecord | None]:
    """With the record that it comes from, if `config` is a results folder."""
    if not (folder := recorded_folder(config)):
        plan, record = load_plan(config, sizes), None
    elif sizes:
        raise InputError(f"{config}: the record gives the sizes, so leave out {sizes}.")
    else:
        plan, record = recorded_plan(folder, meter)
    if meter is None:
        return plan, record
    if not (isinstance(meter, str) and meter.strip()):
        raise InputError(f"The meter is {meter!r}, but must be a command that prints watts.")
    if not plan.settings.HardwareMonitor:
        raise InputError(f"{config}: a meter is not read with HardwareMonitor: false. Remove that.")
    return replace(plan, meter=meter), record


def _duration(name: str, given: object) -> float | None:
    if not given:
        return None
    if isinstance(given, Real) and float(given) > 0:
        return float(given)
    try:
        return parse_duration(given)
    except ValueError as error:
        raise InputError(f"{name} is {given!r}. {error}.") from None


def _strategies(
    plan: Plan,
    device: DeviceInfo,
    devices: int,
    budget_s: float,
    phases: Phases,
    observer: Observer,
) -> dict[Enumeration, str]:
    """Each group's space, with the way to search it."""
    tasks = plan.settings.NumBenchmarks * sum(len(group.problems) for group in plan.groups)
    task_s = budget_s / max(tasks / devices, 1)
    strategies = {}
    for group in plan.groups:
        with phases.step("enumerate"):
            space = enumerate_solutions(group, device)
        space.require_a_solution()
        name = choose_strategy(plan.search.Strategy, space, task_s)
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
