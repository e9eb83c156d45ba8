"""A kernel's tensor maps follow its buffers. Addresses stand in for maps, so a CPU can run it."""

import numpy as np
import pyopencl as cl
from pyopencl.array import zeros

from tuner.device import binding
from tuner.device.program import Call, Launch, Program
from tuner.device.runtime import Runtime
from tuner.gemm.datatypes import F32
from tuner.gemm.problem import Layout
from tuner.library.queue_state import QueueState
from tuner.library.session import Session
from tuner.targets.tensor_map import TensorMap, TensorMaps

SOURCE = """
typedef struct { ulong words[48]; } Maps;
kernel void echo(const Maps maps, global ulong *a, global ulong *d) {
  d[0] = maps.words[0];
  d[1] = (ulong)a;
}
"""


def test_a_launch_has_the_maps_of_each_calls_own_buffers(cpu, monkeypatch):
    monkeypatch.setattr(binding, "_MAPS_KEPT", 3)
    runtime, encoded = Runtime(cpu.info, cpu.queue), []

    def encode(maps, addresses):
        encoded.append(addresses)
        return np.resize(np.array(addresses, np.uint64), 48).tobytes()

    runtime.encode_tensor_maps = encode
    state = QueueState(Session(runtime, None), cpu.queue)
    maps = TensorMaps((TensorMap("a", Layout(4, 4, 1, 4, 0, 0), F32, (4, 4)),))
    call = Call((Launch("echo", (1,), (), (maps, "a", "d")),))
    launches = state.bind(runtime.compile(Program(SOURCE)), call, {"a": 0, "d": 1})
    inputs = [cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 64) for _ in range(4)]

    order = [0, 0, 1, 0, 1, 1, 2, 3, 3, 0]
    results = [zeros(cpu.queue, 2, np.uint64) for _ in order]
    for i, d in zip(order, results, strict=True):
        state.run(cpu.queue, launches, [inputs[i], d.data], [], [])
    given, own = np.array([d.get() for d in results]).T
    assert list(given) == list(own)
    assert len(set(own)) == 4
    assert len(encoded) == 5  # the fourth buffer's displaced the rest
