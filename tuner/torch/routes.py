"""Which of PyTorch's own calls go to which winners."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress

from tuner.errors import NoDeviceError
from tuner.library.file import Entry
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError
from tuner.torch.devices import device_of
from tuner.torch.plan import PLANS_KEPT, Plan
from tuner.torch.products import Call, identity, operator_of


class Routes:
    """A winner takes the calls of its own problem, on any device of the model that was measured."""

    def __init__(
        self, measured: DeviceInfo, winners: Sequence[Entry], operators: Iterable[str] = ()
    ) -> None:
        """Of two winners that suit a call, the earlier has it. `operators` are intercepted too."""
        self._model, self._winners = measured.model, winners
        self.operators = {*operators, *(operator_of(each.problem) for each in winners)}
        self.plans: dict[Hashable, Plan | None] = {}  # by the call's signature
        self._made: list[tuple[Entry, Plan]] = []
        self._earlier_calls = dict.fromkeys(winners, 0)

    def add(self, signature: Hashable, call: Call) -> Plan | None:
        if len(self.plans) >= PLANS_KEPT:
            self._earlier_calls = {each: self.calls(each) for each in self._winners}
            self.plans, self._made = {}, []
        plan = None
        for entry in self._winners:
            with suppress(DriverError, NoDeviceError):  # which only another device can raise
                if plan := self.plan(entry, call):
                    self._made.append((entry, plan))
                    break
        self.plans[signature] = plan
        return plan

    def plan(self, entry: Entry, call: Call) -> Plan | None:
        """None unless the call is the entry's problem."""
        problem, a = entry.problem, call.tensors[-2]
        if operator_of(problem) != call.operator or a.shape[-1:] != (problem.k,):
            return None
        product = call.product(problem.type.precision.label)
        if not product or product.needs_copies:
            return None
        for way in product.ways:
            if identity(way.problem) == identity(problem):
                device = device_of(a.device)
                is_alike = device.info.model == self._model
                return Plan(device, product, way, entry.solution) if is_alike else None
        return None

    def calls(self, entry: Entry) -> int:
        recent = sum(plan.calls for each, plan in self._made if each is entry)
        return self._earlier_calls.get(entry, 0) + recent
