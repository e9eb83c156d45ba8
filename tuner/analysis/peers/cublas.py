"""cuBLAS as a peer. PyTorch brings the library, its buffers and its graphs."""

import importlib
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from tuner.analysis.peers.cublas_calls import WORKSPACE_BYTES, Addresses, Cublas
from tuner.analysis.track import Contender, Track, Unable
from tuner.device.info import DeviceInfo
from tuner.device.rotation import EVICTING_BYTES

# All of its ways are timed briefly. This many of the fastest that are right enter the race.
_ENTRANTS = 2
_TRIAL_CALLS = 32


class CublasPeer:
    name = "cuBLAS"

    def __init__(self, device: DeviceInfo) -> None:
        """Raises `Unable`."""
        if not device.nvidia_sm:
            raise Unable("it runs only on NVIDIA's GPUs")
        try:
            torch: Any = importlib.import_module("torch")
        except ImportError:
            raise Unable("it needs PyTorch, built for CUDA") from None
        cards = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
        uuids = [str(card.uuid).replace("-", "") for card in cards]
        if (uuid := str(device.uuid).removeprefix("GPU-").replace("-", "")) not in uuids:
            raise Unable(f"PyTorch does not see {device.name}")
        torch.cuda.set_device(uuids.index(uuid))
        torch.cuda.set_stream(stream := torch.cuda.Stream())  # the default cannot be captured
        self._torch = torch
        self._workspace = self._allocate(WORKSPACE_BYTES)
        self._flush = torch.zeros(EVICTING_BYTES // 4, device="cuda").sum
        major = torch.version.cuda.split(".")[0]
        try:
            self._library = Cublas(major, stream.cuda_stream, self._workspace.data_ptr())
        except OSError as error:
            raise Unable(str(error)) from None
        self.version = self._library.version

    def contenders(self, track: Track, resources: ExitStack) -> list[Contender]:
        problem, torch = track.problem, self._torch
        resources.callback(torch.cuda.empty_cache)
        track.rig.poison()
        try:
            first = {x: self._copy(track, x) for x in dict.fromkeys(("a", "b", *problem.used))}
            poisoned = first["d"].clone()
            copies = ({x: each.clone() for x, each in first.items()} for _ in track.rotation.sets[1:])
            sets = [first, *copies]
        except torch.cuda.OutOfMemoryError:
            raise Unable("the card has no room for a second copy of the data") from None
        resources.callback(sets.clear)  # until then, they must outlive their addresses
        offsets = {x: problem.layout(x).offset * problem.type.precision.of(x).size_bytes for x in first}
        addresses = [{x: each[x].data_ptr() + offsets[x] for x in each} for each in sets]

        refusals, timed = ["it proposes no algorithm"], []
        for setting, way in self._library.ways(problem, addresses[0], resources):
            try:
                way(addresses[0])  # which also loads its kernel, as a graph's capture may not
            except Unable as refusal:
                refusals.append(str(refusal))
                continue
            call_s = self._replayed(track, way, addresses, 1)()
            if (calls := min(track.burst_length(call_s), _TRIAL_CALLS)) > 1:
                burst = self._replayed(track, way, addresses, calls)
                call_s = min(burst(), burst())
            timed.append((call_s, setting, way))

        def fill(span: slice, chunk: Any) -> None:
            torch.from_numpy(chunk).copy_(first["d"][span])

        entrants: list[Contender] = []
        for call_s, setting, way in sorted(timed, key=lambda each: each[0]):
            first["d"].copy_(poisoned)
            way(addresses[0])
            if fault := track.fault(fill):
                refusals.append(f"wrong: {fault}")
                continue
            burst = self._replayed(track, way, addresses, track.burst_length(call_s))
            entrants.append(Contender(setting, burst))
            if len(entrants) == _ENTRANTS:
                break
        if not entrants:
            raise Unable(refusals[-1])
        return entrants

    def _allocate(self, size: int) -> Any:
        return self._torch.empty(size, dtype=self._torch.uint8, device="cuda")

    def _copy(self, track: Track, operand: str) -> Any:
        copy = self._allocate(track.size_bytes(operand))
        for span, chunk in track.read(operand):
            copy[span].copy_(self._torch.from_numpy(chunk))
        return copy

    def _replayed(
        self, track: Track, way: Callable[[Addresses], None], sets: list[dict[str, int]], calls: int
    ) -> Callable[[], float]:
        """A graph of the calls, so that no time of Python's is charged to them."""
        graph = self._torch.cuda.CUDAGraph()
        graph.capture_begin()
        try:
            for number in range(calls):
                way(sets[number % len(sets)])
        finally:
            graph.capture_end()
        graph.replay()  # the first replay also uploads it
        warm_up = None if track.is_cold else partial(way, sets[0])
        return partial(self._burst, graph, calls, warm_up)

    def _burst(self, graph: Any, calls: int, warm_up: Callable[[], None] | None) -> float:
        start, end = (self._torch.cuda.Event(enable_timing=True) for _ in range(2))
        for _ in range(4):  # enough to keep the card busy until the graph has been launched
            self._flush()
        if warm_up:
            warm_up()
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) / 1000 / calls
