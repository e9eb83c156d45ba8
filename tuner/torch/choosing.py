"""Which solution runs a call of our own operators."""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import chain, takewhile

from tuner.errors import DeviceError
from tuner.library.file import DeviceLibrary
from tuner.library.selection import Selector, suited
from tuner.targets.driver import DriverError
from tuner.torch.devices import Device
from tuner.torch.plan import PLANS_KEPT, Plan
from tuner.torch.products import Product


class Chooser:
    """Some results' winners come first, then those that ship and the defaults."""

    def __init__(self, sections: Sequence[DeviceLibrary] = ()) -> None:
        self._selector = cache(lambda info: Selector(suited(sections, info), info))
        self.plans: dict[Hashable, Plan] = {}  # by the call's signature

    def add(self, signature: Hashable, device: Device, product: Product) -> Plan:
        if len(self.plans) >= PLANS_KEPT:
            self.plans = {}
        return self.plans.setdefault(signature, self._plan(device, product))

    def _plan(self, device: Device, product: Product) -> Plan:
        tuned, shipped = self._selector(device.info), device.shipped
        way = min(
            product.ways, key=lambda x: (tuned.nearness(x.problem), shipped.nearness(x.problem))
        )
        winners = takewhile(lambda choice: choice.entry, tuned.candidates(way.problem))
        others = shipped.candidates(way.problem)
        others = (each for each in others if each.solution.kernel_name not in tuned.failed)
        reason = ""
        for choice in chain(winners, others):
            try:
                return Plan(device, product, way, choice.solution, choice.kind)
            except DriverError as error:
                reason = f" The last that was tried: {error}."
        raise DeviceError(f"No kernel can run {way.problem} on {device.info.name}.{reason}")
