"""A pass through turns on several devices. Each idle one is handed the next problem."""

import time
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tuner.engine.agenda import Agenda
from tuner.engine.builds import Build
from tuner.engine.cluster.briefing import Briefing
from tuner.engine.cluster.messages import (
    Assignment,
    Commission,
    Done,
    Dropped,
    Errand,
    Gone,
    Message,
    Notice,
    Rows,
)
from tuner.engine.cluster.roster import Roster
from tuner.engine.finalists import finalists
from tuner.engine.finals import most_finalists
from tuner.engine.observer import Observer
from tuner.engine.pace import Pace
from tuner.engine.recorder import Recorder
from tuner.engine.runner import Terms, Turn
from tuner.errors import DeviceError
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Trial

# A problem that takes down each worker in turn, as a lack of memory may, is given up after so many.
_MOST_LOSSES = 3

_PROGRESS_INTERVAL_S = 0.1


@dataclass(eq=False)
class _Lot:
    """One problem's turns in a pass."""

    problem: Problem
    turns: dict[Turn, int]  # each with the trials expected of its search
    tried: int = 0
    leader: Trial | None = None
    due: float = 0.0  # when its part of the budget ends
    losses: int = 0  # of stations, since its last trial
    refusals: dict[str, str] = field(default_factory=dict)  # why each station had no room for it


class Coordinator:
    def __init__(
        self,
        roster: Roster,
        agenda: Agenda,
        recorder: Recorder,
        terms: Terms,
        observer: Observer,
        phases: Phases,
    ) -> None:
        self._roster, self._agenda, self._recorder = roster, agenda, recorder
        self._observer, self._phases, self._budget = observer, phases, agenda.budget
        groups = tuple(replace(group, problems={}) for group in agenda.plan.groups)
        plan = replace(agenda.plan, groups=groups, config=None)
        strategies = tuple(agenda.strategies.values())
        self._commission = Commission(plan, strategies, terms, self._budget.seconds)
        self._groups = {space: number for number, space in enumerate(agenda.strategies)}
        self._briefing = Briefing(recorder.inherited)
        self._proven: set[str] = set()  # stations that have run a trial
        self._queue: deque[_Lot] = deque()
        self._busy: dict[str, _Lot] = {}
        self._pace, self._next_progress = Pace(), 0.0
        self._budget.allow_for(roster.first.sensing_s)
        recorder.quick_write_s = 0  # many devices may each end a problem within a second

    def make_pass(self, turns: Sequence[Turn], searched: Mapping[Turn, int], pace: Pace) -> None:
        self._pace = pace
        lots: dict[Problem, dict[Turn, int]] = defaultdict(dict)
        for turn in turns:
            lots[turn.problem][turn] = searched.get(turn, 0)
        # The longest first, so that none of those is left to run alone at the end.
        for problem in sorted(lots, key=lambda each: (-self._budget.weight(each), -each.flops)):
            if any(lots[problem].values()) or any(map(self._needs_closing, lots[problem])):
                self._queue.append(_Lot(problem, lots[problem]))
            else:
                self._end(_Lot(problem, lots[problem]))
        while self._queue or self._busy:
            self._hand_out()
            for name, message in self._roster.hear():
                self._heed(name, message)

    def _needs_closing(self, turn: Turn) -> bool:
        standings = self._recorder.standings
        return not self._agenda.is_void(turn) and (
            not self._agenda.winner(turn)
            or bool(finalists(standings, turn, most_finalists(standings)))
        )

    def _hand_out(self) -> None:
        roster = self._roster
        if not (roster.present or (roster.expects_more and self._budget.seconds_left)):
            raise DeviceError("No device is left. Run the same command to go on.")
        self._budget.devices = max(roster.devices, 1)
        for lot in [each for each in self._queue if each.refusals]:
            if roster.present and roster.present.keys() <= lot.refusals.keys():
                self._queue.remove(lot)
                self._skip(lot, next(iter(lot.refusals.values())))
        while self._queue and (offer := self._offer()):
            name, lot = offer
            self._queue.remove(lot)
            roster.send(name, self._commission, self._assignment(lot))
            self._busy[name] = lot

    def _offer(self) -> tuple[str, _Lot] | None:
        pairs = ((name, lot) for name in self._roster.idle(self._busy) for lot in self._queue)
        return next(((name, lot) for name, lot in pairs if name not in lot.refusals), None)

    def _assignment(self, lot: _Lot) -> Assignment:
        is_guided = any(self._agenda.strategies[turn.space] == "guided" for turn in lot.turns)
        leaders = self._agenda.leaders_like(lot.problem) if is_guided else []
        errands = tuple(
            Errand(self._groups[turn.space], turn.number, turn.repeat, expected)
            for turn, expected in lot.turns.items()
        )
        seconds = self._allowance_s(lot)
        lot.due = time.monotonic() + seconds
        return Assignment(lot.problem, errands, self._briefing.on(lot.problem, leaders), seconds)

    def _allowance_s(self, lot: _Lot) -> float:
        budget, now = self._budget, time.monotonic()
        if not budget.is_limited:
            return budget.seconds
        promised_s = sum(max(other.due - now, 0) for other in self._busy.values())
        elsewhere_s = max(budget.seconds_left * (budget.devices - 1) - promised_s, 0)
        seconds = 0.0
        for expected in lot.turns.values():
            if expected:
                budget.start_turn(lot.problem, elsewhere_s - seconds)
            seconds += budget.turn_seconds_left if expected else budget.least_turn_s(lot.problem)
        return min(seconds, budget.seconds_left)

    def _heed(self, name: str, message: Message) -> None:
        match message:
            case Rows(trials):
                self._proven.add(name)
                self._add(self._busy[name], trials)
            case Build():
                self._recorder.keep_failed_build(message)
            case Notice(text):
                self._observer.notice(text)
            case Done():
                self._finish(name, self._busy.pop(name), message)
            case Dropped(reason):
                self._observer.notice(f"{name} starts again: {reason}")
                self._lose(self._busy.pop(name), may_be_to_blame=True)
            case Gone() if name in self._busy:
                self._lose(self._busy.pop(name), message.has_left or name in self._proven)
            case Exception():
                raise message

    def _add(self, lot: _Lot, trials: Sequence[Trial]) -> None:
        self._recorder.add(*trials)
        self._briefing.add(trials)
        for trial in (each for each in trials if each.stage == "search"):
            lot.tried += 1
            if lot.tried > sum(lot.turns.values()):
                self._pace.expect(lot.problem, 1)
            self._pace.ran(trial, self._recorder.conditions.timing, self._budget.devices)
            if trial.passed and trial.time_us:
                lot.losses = 0
                self._budget.note_call(lot.problem, trial.time_us)
                lot.leader = min(lot.leader or trial, trial, key=self._recorder.standings.order)
        if (now := time.monotonic()) >= self._next_progress:
            self._next_progress = now + _PROGRESS_INTERVAL_S
            left_s = self._budget.seconds_left
            self._observer.progress(self._pace.progress(lot.problem, lot.leader, left_s))

    def _finish(self, name: str, lot: _Lot, done: Done) -> None:
        self._phases.steps.absorb(done.steps)
        self._phases.pipelines.absorb(done.pipelines)
        self._recorder.record["cached_builds"] += done.cached_builds
        self._budget.fixed_s = (self._budget.fixed_s + done.closing_s) / 2
        for turn, ending in zip(lot.turns, done.endings, strict=True):
            turn.space.names |= ending.searched
            if ending.is_finished:
                self._agenda.finished.add(turn)
            if ending.is_solved:  # though another device may have found its winner wrong by now
                self._agenda.solved.add(turn)
        if done.skipped:
            lot.refusals[name] = done.skipped
            self._take_back(lot)
            return
        if done.has_worked:
            self._observer.problem_ended(lot.problem, self._recorder.standings.winner(lot.problem))
        self._end(lot)

    def _lose(self, lot: _Lot, may_be_to_blame: bool) -> None:
        lot.losses += may_be_to_blame
        if lot.losses < _MOST_LOSSES:
            self._take_back(lot)
        else:
            self._skip(lot, f"{_MOST_LOSSES} workers in a row were lost while they had it")

    def _take_back(self, lot: _Lot) -> None:
        self._budget.share_again(lot.problem for expected in lot.turns.values() if expected)
        self._queue.appendleft(lot)

    def _skip(self, lot: _Lot, reason: str) -> None:
        self._recorder.skipped[lot.problem] = reason
        self._observer.problem_skipped(lot.problem, reason)
        self._end(lot)

    def _end(self, lot: _Lot) -> None:
        self._pace.skip(lot.problem, max(sum(lot.turns.values()) - lot.tried, 0))
        for turn in lot.turns:
            self._agenda.end(turn)
