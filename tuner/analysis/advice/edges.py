"""Parameters in which a winner lies at the edge of what was tried."""

import math
from collections.abc import Iterator, Mapping, Sequence

from tuner.families.base import Parameter, Solution, Value
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial
from tuner.targets.device import DeviceInfo

# The winner's value must beat every other by more than timings scatter.
_LEAST_GAIN = 0.02

Listed = int | list[int]


def edges(
    winner: Solution, problem: Problem, device: DeviceInfo, trials: Sequence[Trial]
) -> Iterator[tuple[str, Listed, Listed]]:
    """Each such parameter, with its value and one beyond that would give a valid solution."""
    family = winner.family
    searched = [
        (dict(trial.parameters), trial.time_us if trial.passed else None)
        for trial in trials
        if (trial.stage, trial.family, trial.kernel) == ("search", family.name, family.label)
    ]
    spreads = (trial.spread or 0 for trial in trials if trial.solution == winner.name)
    gain = 1 + max([_LEAST_GAIN, *spreads])
    following = _following(winner, [values for values, _ in searched], device)
    stated = {name: value for name, value in winner.values if name not in following}

    def is_valid(parameter: Parameter, step: Listed) -> bool:
        if (parsed := parameter.parse(step)) is None:
            return False
        other = family.solution(winner.problem_type, stated | {parameter.name: parsed}, device)
        is_kept = other.parameters[parameter.name] != winner.parameters[parameter.name]
        return is_kept and not other.rejection(device) and bool(other.can_implement(problem))

    for parameter in (each for each in family.parameters if each.name in stated):
        value = winner.parameters[parameter.name]
        for place, own in enumerate(_numbers(value)):
            best_us: dict[int, float] = {}
            for values, time_us in searched:
                number = _numbers(values.get(parameter.name, value))[place]
                best_us[number] = min(time_us or math.inf, best_us.get(number, math.inf))
            steps = (_changed(value, place, number) for number in _beyond(own, best_us, gain))
            if (step := next((s for s in steps if is_valid(parameter, s)), None)) is not None:
                yield parameter.name, value, step
                break


def _following(
    winner: Solution, tried: Sequence[Mapping[str, Value]], device: DeviceInfo
) -> set[str]:
    """The parameters that always had their automatic value, and so changed only with others."""
    family = winner.family

    def is_automatic(name: str, listed: Mapping[str, Value]) -> bool:
        rest = {k: v for k, v in listed.items() if k != name}
        chosen = dict(family.solution(winner.problem_type, rest, device).values)[name]
        return chosen == listed.get(name, chosen)

    names = (each.name for each in family.parameters if each.automatic)
    return {name for name in names if all(is_automatic(name, each) for each in tried)}


def _numbers(value: Listed | Value) -> list[int]:
    return [value] if isinstance(value, int) else list(value)


def _changed(value: Listed, place: int, number: int) -> Listed:
    return [*value[:place], number, *value[place + 1 :]] if isinstance(value, list) else number


def _beyond(own: int, best_us: dict[int, float], gain: float) -> list[int]:
    """The next in the series, by ratio or by difference. A choice of 0 and 1 is a switch."""
    others = sorted(best_us.keys() - {own}, key=lambda number: abs(number - own))
    if own not in best_us or not others or max(best_us) <= 1 or min(best_us) < own < max(best_us):
        return []
    if not gain * best_us[own] <= min(best_us[number] for number in others) < math.inf:
        return []
    low, high = sorted((own, others[0]))
    by_ratio = [own * own // others[0]] if low > 0 and high % low == 0 else []
    return [number for number in (*by_ratio, 2 * own - others[0]) if number > 0]
