"""Parameters in which a winner lies at the edge of what was tried."""

import json
import math
from collections.abc import Iterator, Sequence

from tuner.device.info import DeviceInfo
from tuner.families.base import Parameter, Solution, Value
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial

# The winner's value must beat every other by more than timings scatter.
_GAIN = 1.02

Listed = int | list[int]


def edges(
    winner: Solution, problem: Problem, device: DeviceInfo, trials: Sequence[Trial]
) -> Iterator[tuple[str, Listed, Listed]]:
    """Each such parameter, with its value and one beyond that would give a valid solution."""
    family = winner.family
    searched = [
        (json.loads(trial.parameters), trial.time_us if trial.passed else None)
        for trial in trials
        if (trial.stage, trial.family, trial.kernel) == ("search", family.name, family.label)
    ]
    for parameter in family.parameters:
        value = winner.parameters[parameter.name]
        for place, own in enumerate(_numbers(value)):
            best_us: dict[int, float] = {}
            for values, time_us in searched:
                number = _numbers(values.get(parameter.name, value))[place]
                best_us[number] = min(time_us or math.inf, best_us.get(number, math.inf))
            steps = (_changed(value, place, number) for number in _beyond(own, best_us))
            valid = (s for s in steps if _is_valid(winner, parameter, s, problem, device))
            if (step := next(valid, None)) is not None:
                yield parameter.name, value, step
                break


def _numbers(value: Listed) -> list[int]:
    return value if isinstance(value, list) else [value]


def _changed(value: Listed, place: int, number: int) -> Listed:
    return [*value[:place], number, *value[place + 1 :]] if isinstance(value, list) else number


def _beyond(own: int, best_us: dict[int, float]) -> list[int]:
    """The next in the series, by ratio or by difference. A choice of 0 and 1 is a switch."""
    others = sorted(best_us.keys() - {own}, key=lambda number: abs(number - own))
    if own not in best_us or not others or max(best_us) <= 1 or min(best_us) < own < max(best_us):
        return []
    if min(best_us[number] for number in others) < _GAIN * best_us[own]:
        return []
    low, high = sorted((own, others[0]))
    by_ratio = [own * own // others[0]] if low > 0 and high % low == 0 else []
    return [number for number in (*by_ratio, 2 * own - others[0]) if number > 0]


def _is_valid(
    winner: Solution, parameter: Parameter, step: Listed, problem: Problem, device: DeviceInfo
) -> bool:
    parsed: Value | None = parameter.parse(step)
    if parsed is None:
        return False
    values = dict(winner.values) | {parameter.name: parsed}
    other = winner.family.solution(winner.problem_type, values, device)
    is_kept = other.parameters[parameter.name] != winner.parameters[parameter.name]
    return is_kept and not other.rejection(device) and not other.refusal(problem)
