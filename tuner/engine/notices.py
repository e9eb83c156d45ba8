"""What a user should know as a run begins and ends, beyond its winners."""

from collections.abc import Iterator

from tuner.config.plan import Plan
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.results_writer import ResultsWriter
from tuner.reporting.folder import TRIALS, WINNERS
from tuner.search.budget import Budget
from tuner.wording import counted

_READINGS = {"clock": "clock_mhz", "power": "power_w", "temperature": "temperature_c"}

# Past both of these, an overrun is worth a word.
_OVERRUN, _LEAST_OVERRUN_S = 1.1, 2.0


def opening_notices(writer: ResultsWriter, plan: Plan) -> Iterator[str]:
    if writer.resumed:
        yield f"Resuming {writer.folder}, which holds {counted(writer.resumed, 'trial')}."
    if unlisted := [result.problem for result in writer.results() if not result.count]:
        yield (
            f"{len(unlisted)} of its problems, such as {unlisted[0]}, are not in this config. "
            "Their results are kept, but never reused for another type, size or layout."
        )
    if plan.fills and writer.conditions.fills is None:
        yield "This run began on random data and keeps to it. --fresh uses the fills."


def closing_notices(
    writer: ResultsWriter, plan: Plan, slot: DeviceSlot, budget: Budget
) -> Iterator[str]:
    if budget.spent_s > max(_OVERRUN * budget.seconds, budget.seconds + _LEAST_OVERRUN_S):
        yield (
            f"The run took {budget.spent_s:.0f} s, past its budget of {budget.seconds:g} s: each "
            "problem's winner is found and checked even when time is up."
        )
    winners = [result.winner for result in writer.results() if result.winner]
    missing = [name for name, key in _READINGS.items() if not any(getattr(w, key) for w in winners)]
    if winners and slot.reads_power and "power" in missing:
        missing.remove("power")
        yield slot.silence(plan.sensing)
    if missing and winners and plan.settings.HardwareMonitor:
        unread, why = (
            ", ".join(missing),
            f" ({slot.caveat})" * bool(slot.caveat and "power" in missing),
        )
        yield f"No sensor reads the {unread} of {slot.device.name}{why}, so those cells stay empty."
    if slot.caveat and slot.reads_power:
        yield f"Power and energy are not the device's alone. {slot.caveat}."
    if untried := writer.record["untried"]:
        yield f"The budget left {counted(untried, 'trial')} untried. Run again to go on."
    if outsiders := writer.outsiders():
        yield (
            f"For {outsiders} of the problems, a candidate from an earlier config is still the "
            f"best and stays in {WINNERS}. The stack shows only this config's candidates."
        )
    if writer.failures:
        counts = ", ".join(f"{n} {status}" for status, n in writer.failures.items())
        example = writer.latest_failures[writer.failures.most_common(1)[0][0]]
        yield f"Failed trials: {counts}. {TRIALS} gives every reason, such as: {example.reason}"
        if example.kernel and example.stage == "confirm":
            yield f"If {example.kernel} handles only some sizes, say which in its Restrictions."
