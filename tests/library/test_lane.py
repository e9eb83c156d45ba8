"""A kernel's tensor maps follow its buffers. Addresses stand in for maps, so a CPU can run it."""

from types import SimpleNamespace

import numpy as np
import pyopencl as cl
from pyopencl.array import zeros

from tuner.device.program import Call, Launch, Memory, Program, TensorMap, TensorMaps
from tuner.device.runtime import Runtime
from tuner.gemm.datatypes import F32
from tuner.gemm.problem import Layout
from tuner.library import lane as lanes
from tuner.library.session import Session

SOURCE = """
typedef struct { ulong words[48]; } Maps;
kernel void echo(const Maps maps, global ulong *a, global ulong *d) {
  d[0] = maps.words[0];
  d[1] = (ulong)a;
}
"""


def test_a_step_has_the_maps_of_each_calls_own_buffers(cpu, monkeypatch):
    monkeypatch.setattr(lanes, "_MAPS_KEPT", 3)
    runtime, encoded = Runtime(cpu.info, cpu.queue), []

    def encode(maps, addresses):
        encoded.append(addresses)
        return np.resize(np.array(addresses, np.uint64), 48).tobytes()

    runtime.tensor_maps = SimpleNamespace(encode=encode)
    lane = lanes.Lane(Session(runtime, None), cpu.queue)
    maps = TensorMaps((TensorMap(Memory.A, Layout(4, 4, 1, 4, 0, 0), F32, (4, 4)),))
    call = Call((Launch("echo", (1,), (), (maps, Memory.A, Memory.D)),))
    steps = lane.steps(runtime.compile(Program(SOURCE)), call, {Memory.A: 0, Memory.D: 1})
    inputs = [cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 64) for _ in range(4)]

    order = [0, 0, 1, 0, 1, 1, 2, 3, 3, 0]
    results = [zeros(cpu.queue, 2, np.uint64) for _ in order]
    for i, d in zip(order, results, strict=True):
        lane.run(cpu.queue, steps, [inputs[i], d.data], [], [])
    given, own = np.array([d.get() for d in results]).T
    assert list(given) == list(own)
    assert len(set(own)) == 4
    assert len(encoded) == 5  # the fourth buffer's displaced the rest
