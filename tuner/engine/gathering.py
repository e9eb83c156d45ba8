"""From `--device` and `--scheduler` to the devices of a run."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from tuner.config.plan import Plan
from tuner.device.discovery import ALL, choose_several, list_devices
from tuner.engine.cluster.crew import Crew, LocalCrew
from tuner.engine.cluster.roster import Roster
from tuner.engine.observer import Observer
from tuner.engine.seat import Seat
from tuner.errors import InputError


@contextmanager
def gather(
    plan: Plan, selectors: Sequence[str], scheduler: str | None, observer: Observer
) -> Iterator[Seat | Roster]:
    """A seat, for one device that this process drives itself."""
    crew: Crew
    if scheduler is not None:
        crew = _dask_crew(str(scheduler), selectors, plan.settings.HardwareMonitor, observer)
    elif len(seats := _seats_here(plan, selectors, observer)) > 1:
        crew = LocalCrew(seats)
    else:
        observer.notice(f"Device {seats[0].device.index}: {seats[0].device}")
        if lack := seats[0].lack(plan.objective):
            raise InputError(f"{plan.path}: {lack}")
        yield seats[0]
        return
    with closing(crew):
        yield Roster(crew, plan.objective, observer)


def _seats_here(plan: Plan, selectors: Sequence[str], observer: Observer) -> list[Seat]:
    present = list_devices()
    chosen = choose_several(present, selectors)
    if any(selector.strip().lower() == ALL for selector in selectors):
        for device in (each for each in present if each not in chosen):
            observer.notice(f"Device {device.index} is left out, as another model: {device}")
    return [Seat.here(device, plan.settings.HardwareMonitor, len(chosen)) for device in chosen]


def _dask_crew(
    address: str, selectors: Sequence[str], is_monitored: bool, observer: Observer
) -> Crew:
    try:
        from tuner.engine.cluster.dask_crew import DaskCrew
    except ModuleNotFoundError as error:
        raise InputError(
            f"--scheduler needs Dask ({error}). Install gemm-tuner with its `cluster` extra."
        ) from None
    return DaskCrew(address, selectors, is_monitored, observer)
