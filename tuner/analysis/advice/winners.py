"""Advice on a folder's winners, and its file."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from tuner.analysis.advice.call_rules import CALL_RULES
from tuner.analysis.advice.calls import KernelLaunch, Traced
from tuner.analysis.advice.gemm_rules import GEMM_RULES, Product
from tuner.analysis.advice.registry import Advice, Registry
from tuner.analysis.advice.trace import Trace
from tuner.analysis.ceilings import Ceilings, RooflineProbe
from tuner.analysis.fixture import Fixture
from tuner.analysis.round_trip import RoundTrip
from tuner.device.program import Call
from tuner.device.runtime import Binary
from tuner.device.timing import Cache
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.engine.observer import Observer
from tuner.engine.winners import session_for_analysis
from tuner.gemm.problem import Problem
from tuner.library.file import Entry
from tuner.library.runs import by_problem, read_trials
from tuner.reporting.files import write_json
from tuner.reporting.folder import ADVICE
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import device_record

FORMAT_VERSION = 1

RULES = Registry([*CALL_RULES.rules, *GEMM_RULES.rules])


@dataclass(frozen=True)
class Advised:
    entry: Entry
    calls: dict[Traced, int] = field(default_factory=dict)
    ceilings: Ceilings | None = None
    limit: str | None = None
    advice: tuple[Advice, ...] = ()
    reason: str = ""  # why it could not be run


def _trace(host: Benchmarker, problem: Problem, binary: Binary, call: Call) -> dict[Traced, int]:
    """This and `_ceilings` run in the device worker."""
    trip = RoundTrip(Fixture(host, problem, 0, "warm"), host.runtime.load(binary), call)
    with (trace := Trace()).recording():
        trip.run()
    trip.require_right()
    return dict(trace.calls)


def _ceilings(host: Benchmarker, problem: Problem, cache: Cache) -> Ceilings:
    return host.tool(RooflineProbe).ceilings(problem, cache)


def advise(
    folder: Path, rules: Registry, device: str | None, timeout_s: float | None, observer: Observer
) -> list[Advised]:
    found = []
    # A build's log gives the spills.
    with session_for_analysis(
        folder, device, 0, timeout_s, observer, needs_build_logs=True
    ) as winners:
        trials = by_problem(read_trials(folder))
        free = (t.clock_mhz for each in trials.values() for t in each if t.throttle == "none")
        free_clock_mhz = max(filter(None, free), default=None)
        library = winners.library
        is_same = winners.device.chip == library.device.chip
        if not is_same:
            observer.notice("No ceilings are measured: the winners' times are another device's.")
        for number, entry in enumerate(library.entries, start=1):
            observer.notice(f"[{number}/{len(library.entries)}] {entry.problem}")
            ceilings = None
            try:
                calls = winners.run(_trace, entry)
            except Unable as reason:
                found.append(Advised(entry, reason=str(reason)))
                continue
            try:
                if is_same:
                    asked = _ceilings, entry.problem, library.timing.cache
                    ceilings = winners.worker.run(winners.timeout_s, *asked)
            except Unable as reason:
                observer.notice(f"Its ceilings could not be measured: {reason}")
            launches = [(c.kernel, n) for c, n in calls.items() if isinstance(c, KernelLaunch)]
            product = Product(
                *(entry.problem, entry.solution, entry.time_us, winners.device),
                [kernel for kernel, count in launches for _ in range(count)],
                ceilings,
                trials[entry.problem],
                free_clock_mhz,
            )
            advice = dict.fromkeys(a for each in (product, *calls) for a in rules.advise(each))
            found.append(Advised(entry, calls, ceilings, product.limit, tuple(advice)))
        _save(folder, winners.device, rules, found)
    return found


def _save(folder: Path, device: DeviceInfo, rules: Registry, found: list[Advised]) -> None:
    content = {
        "device": device_record(device),
        "rules": [rule.name for rule in rules.rules],
        "winners": [
            {
                "problem": each.entry.problem.to_record(),
                "solution": each.entry.solution.name,
                "calls": [{"call": str(call), "count": n} for call, n in each.calls.items()],
                "ceilings": each.ceilings and asdict(each.ceilings),
                "bound": each.limit,
                "advice": list(map(asdict, each.advice)),
                "reason": each.reason,
            }
            for each in found
        ],
    }
    write_json(folder / ADVICE, FORMAT_VERSION, content)
