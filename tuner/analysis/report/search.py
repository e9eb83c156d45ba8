"""What a run's trials say of its search."""

import itertools
import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from tuner.families.base import Parameters
from tuner.reporting.trial import Trial

_Place = tuple[str, str]  # a family, and one of its parameters


def progress(trials: Sequence[Trial]) -> list[float]:
    """On one problem, after each trial: the best speed so far, as a share of the best of all."""
    times = [_time_us(t) for t in trials if (t.stage, t.repeat) == ("search", 0)]
    best = min(times, default=math.inf)
    return [best / each for each in itertools.accumulate(times, min)] if best < math.inf else []


def _time_us(trial: Trial) -> float:
    return (trial.time_us if trial.passed else None) or math.inf


@dataclass(frozen=True)
class Effect:
    """Of one parameter. Each value stands for the fastest solution that has it."""

    family: str
    parameter: str
    worst: float  # the slowdown with its worst value, as a geometric mean over the problems
    second: float  # the same with its second best
    favourite: str  # the value that was best most often
    wins: int
    problems: int


def effects(by_problem: Iterable[Sequence[Trial]]) -> list[Effect]:
    """Within each problem's fastest family. The parameter that matters most comes first."""
    ranked: dict[_Place, list[list[tuple[float, str]]]] = defaultdict(list)
    for trials in by_problem:
        searched = [t for t in trials if t.stage == "search" and t.passed]
        if not searched:
            continue
        family = _family(min(searched, key=_time_us))
        best_us: dict[str, dict[str, float]] = defaultdict(dict)
        for trial in sorted(searched, key=_time_us):
            for name, value in _values(trial.parameters) if _family(trial) == family else ():
                best_us[name].setdefault(value, _time_us(trial))
        for name, times in best_us.items():
            if len(times) > 1:
                ranked[family, name].append([(us, value) for value, us in times.items()])
    found = []
    for place, rankings in ranked.items():
        worst, second = (
            statistics.geometric_mean(each[i][0] / each[0][0] for each in rankings) - 1
            for i in (-1, 1)
        )
        ((favourite, wins),) = Counter(each[0][1] for each in rankings).most_common(1)
        found.append(Effect(*place, worst, second, favourite, wins, len(rankings)))
    return sorted(found, key=lambda effect: -effect.worst)


def _family(trial: Trial) -> str:
    return trial.kernel or trial.family


@cache
def _values(parameters: Parameters) -> list[tuple[str, str]]:
    return [(name, str(list(v) if isinstance(v, tuple) else v)) for name, v in parameters]


@dataclass
class Failures:
    """Trials whose reasons differ only in their numbers."""

    status: str
    first: int  # a trial's ID
    reason: str  # that trial's
    count: int = 0


def failures(trials: Sequence[Trial]) -> list[Failures]:
    """The most frequent first."""
    groups: dict[tuple[str, str], Failures] = {}
    for number, trial in enumerate(trials):
        if not trial.passed and trial.status != "disqualified":  # that is for another's failure
            kind = trial.status, _gist(trial)
            groups.setdefault(kind, Failures(trial.status, number, trial.reason)).count += 1
    return sorted(groups.values(), key=lambda group: -group.count)


def _gist(trial: Trial) -> str:
    reason = trial.reason.replace(str(trial.problem), "")
    return re.sub(r"\S*(?:\d|tempfile)\S*|\b(?:nan|inf)\b", "", reason)
