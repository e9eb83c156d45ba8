"""cuBLAS as a peer. PyTorch brings the library, its buffers and its graphs."""

import importlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from tuner.analysis.fixture import ENTRANTS, Fixture, Variant
from tuner.analysis.peers.cublas_calls import WORKSPACE_BYTES, Cublas, Way
from tuner.device.rotation import EVICTING_BYTES
from tuner.engine.benchmarker import Unable
from tuner.targets.device import DeviceInfo

_TRIAL_CALLS = 32


@contextmanager
def _torch_failures() -> Iterator[None]:
    """Such as a lack of memory, or a release that is too old."""
    try:
        yield
    except (RuntimeError, AttributeError, OSError) as error:
        raise Unable(f"{type(error).__name__}: {error}") from None


class CublasPeer:
    @_torch_failures()
    def __init__(self, device: DeviceInfo) -> None:
        """Raises `Unable`."""
        if "NVIDIA" not in device.platform:
            raise Unable("it runs only on NVIDIA's GPUs")
        try:
            torch: Any = importlib.import_module("torch")
        except ImportError:
            raise Unable("it needs PyTorch, built for CUDA") from None
        cards = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
        uuids = [str(card.uuid).replace("-", "") for card in cards]
        if (uuid := str(device.uuid).replace("-", "")) not in uuids:
            raise Unable(f"PyTorch does not see {device.name}")
        torch.cuda.set_device(uuids.index(uuid))
        torch.cuda.set_stream(stream := torch.cuda.Stream())  # the default cannot be captured
        self._torch = torch
        self._workspace = self._allocate(WORKSPACE_BYTES)
        self._flush = torch.zeros(EVICTING_BYTES // 4, device="cuda").sum
        major = torch.version.cuda.split(".")[0]
        self._library = Cublas(major, stream.cuda_stream, self._workspace.data_ptr())
        self.version = self._library.version

    @_torch_failures()
    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        sets = self._sets(fixture, resources)
        d, precision = sets[0]["d"], fixture.problem.type.precision
        poisoned = holding_c = d.clone()
        if fixture.problem.beta:
            fixture.put_c_in_d()
            holding_c = self._copy(fixture, "d")
        offsets = {
            x: fixture.problem.layout(x).offset * precision.of(x).size_bytes for x in sets[0]
        }
        addresses = [{x: each[x].data_ptr() + offsets[x] for x in each} for each in sets]
        refusal, timed = "it proposes no algorithm", []
        for way in self._library.ways(fixture.problem, addresses[0], resources):
            try:
                timed.append((self._trial(fixture, way, addresses), way))
            except Unable as error:
                refusal = str(error)
        entrants: list[Variant] = []
        for call_s, way in sorted(timed, key=lambda each: each[0]):
            d.copy_(holding_c if way.in_place else poisoned)
            way.run(addresses[0])
            if fault := fixture.fault(lambda span, to: self._torch.from_numpy(to).copy_(d[span])):
                refusal = f"wrong: {fault}"
                continue
            burst = self._replayed(fixture, way, addresses, fixture.burst_length(call_s))
            entrants.append(Variant(way.setting, burst))
            if len(entrants) == ENTRANTS:
                break
        if not entrants:
            raise Unable(refusal)
        return entrants

    def _sets(self, fixture: Fixture, resources: ExitStack) -> list[dict[str, Any]]:
        """As many copies of the data as the winner has, with D poisoned."""
        resources.callback(self._torch.cuda.empty_cache)
        fixture.buffers.poison()
        first = {
            x: self._copy(fixture, x) for x in dict.fromkeys(("a", "b", *fixture.problem.used))
        }
        sets = [first, *({x: first[x].clone() for x in first} for _ in fixture.sets[1:])]
        resources.callback(sets.clear)  # until then, they must outlive their addresses
        return sets

    def _trial(self, fixture: Fixture, way: Way, sets: list[dict[str, int]]) -> float:
        way.run(sets[0])  # which also loads its kernel, as a graph's capture may not
        call_s = self._burst(partial(way.run, sets[0]), 1, None)
        if (calls := min(fixture.burst_length(call_s), _TRIAL_CALLS)) == 1:
            return call_s
        burst = self._replayed(fixture, way, sets, calls)
        return min(burst(), burst())

    def _allocate(self, size: int) -> Any:
        return self._torch.empty(size, dtype=self._torch.uint8, device="cuda")

    def _copy(self, fixture: Fixture, operand: str) -> Any:
        copy = self._allocate(fixture.size_bytes(operand))
        for span, chunk in fixture.read(operand):
            copy[span].copy_(self._torch.from_numpy(chunk))
        return copy

    def _replayed(
        self, fixture: Fixture, way: Way, sets: list[dict[str, int]], calls: int
    ) -> Callable[[], float]:
        """A graph of the calls, so that no time of Python's is charged to them."""
        graph = self._torch.cuda.CUDAGraph()
        graph.capture_begin()
        try:
            for number in range(calls):
                way.run(sets[number % len(sets)])
        finally:
            graph.capture_end()
        graph.replay()  # the first replay also uploads it
        warm_up = None if fixture.is_cold else partial(way.run, sets[0])
        return partial(self._burst, graph.replay, calls, warm_up)

    def _burst(
        self, run: Callable[[], None], calls: int, warm_up: Callable[[], None] | None
    ) -> float:
        start, end = (self._torch.cuda.Event(enable_timing=True) for _ in range(2))
        for _ in range(4):  # enough to keep the card busy until the graph has been launched
            self._flush()
        if warm_up:
            warm_up()
        start.record()
        run()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) / 1000 / calls
