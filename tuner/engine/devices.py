"""From `--device` and `--scheduler` to the devices of a run."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from tuner.config.plan import Plan
from tuner.device.discovery import ALL, choose_several, list_devices
from tuner.device.sustained import Sensing
from tuner.engine.cluster.locks import timing_on
from tuner.engine.cluster.registry import DeviceRegistry
from tuner.engine.cluster.transport import LocalTransport, Transport
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.observer import Observer
from tuner.errors import InputError
from tuner.targets.device import DeviceInfo


@contextmanager
def select_devices(
    plan: Plan,
    selectors: Sequence[str],
    scheduler: str | None,
    observer: Observer,
    like: DeviceInfo | None = None,
) -> Iterator[DeviceSlot | DeviceRegistry]:
    """A slot, for one device that this process drives itself. With no selector, one `like` that."""
    transport: Transport
    slots = _slots_here(plan, selectors, observer, like) if scheduler is None else []
    with timing_on([slot.device for slot in slots], observer):
        if scheduler is not None:
            transport = _dask_transport(str(scheduler), selectors, plan.sensing, observer)
        elif len(slots) > 1:
            transport = LocalTransport(slots)
        else:
            observer.notice(f"Device {slots[0].device.index}: {slots[0].device}")
            if lack := slots[0].lack(plan.objective):
                raise InputError(f"{plan.path}: {lack}")
            yield slots[0]
            return
        with closing(transport):
            yield DeviceRegistry(transport, plan.objective, observer)


def _slots_here(
    plan: Plan, selectors: Sequence[str], observer: Observer, like: DeviceInfo | None
) -> list[DeviceSlot]:
    present = list_devices()
    alike = [each for each in present if like and each.name == like.name and not selectors]
    chosen = choose_several(alike or present, selectors)
    if any(selector.strip().lower() == ALL for selector in selectors):
        for device in (each for each in present if each not in chosen):
            observer.notice(f"Device {device.index} is left out, as another model: {device}")
    return [DeviceSlot.here(device, plan.sensing, len(chosen)) for device in chosen]


def _dask_transport(
    address: str, selectors: Sequence[str], sensing: Sensing, observer: Observer
) -> Transport:
    try:
        from tuner.engine.cluster.dask_transport import DaskTransport
    except ModuleNotFoundError as error:
        raise InputError(
            f"--scheduler needs Dask ({error}). Install gemm-tuner with its `cluster` extra."
        ) from None
    return DaskTransport(address, selectors, sensing, observer)
