"""The values that a row of `trials.csv` may have, beyond being of their columns' types."""

from typing import Annotated

from pydantic import BaseModel, Field, NonNegativeFloat, NonNegativeInt

from tuner.families.stored import stored_values
from tuner.reporting.schema import Count, Figure, Spread, Time, stored_problem
from tuner.reporting.trial import Trial


class _Figures(BaseModel, from_attributes=True):
    time_us: Time | None
    spread: Spread | None
    timeout_s: NonNegativeFloat | None
    compute_units: Annotated[Count, Field(ge=1)]
    repeat: Count
    seed: NonNegativeInt
    clock_mhz: Figure | None
    power_w: Figure | None
    temperature_c: Figure | None
    energy_mj: Figure | None
    energy_error_mj: Spread | None
    idle_power_w: Figure | None
    power_limit_w: Figure | None


class TrialCheck:
    """Problems and solutions recur in a journal, so each is checked once."""

    def __init__(self) -> None:
        self._sound: set[object] = set()

    def __call__(self, trial: Trial) -> None:
        """Raises `ValueError` or `KeyError`."""
        _Figures.model_validate(trial)
        if trial.problem not in self._sound:
            self._sound.add(stored_problem(trial.problem.to_record()))
        if (solution := (trial.family, trial.kernel, trial.parameters)) not in self._sound:
            stored_values(trial.family, trial.kernel, dict(trial.parameters))
            self._sound.add(solution)
