"""What the launcher asks of a made-up libcuda. tests/pytorch runs it on a GPU."""

import ctypes
from dataclasses import replace

import numpy as np
import pytest

from tuner.device.program import Launch
from tuner.gemm.datatypes import F16
from tuner.gemm.problem import Layout
from tuner.targets.device import GENERIC_GPU
from tuner.targets.driver import DriverError
from tuner.targets.nvidia.launcher import CudaLauncher, for_cuda
from tuner.targets.tensor_map import TensorMap, TensorMaps

CONTEXT = 77


class MadeUpCuda:
    def __init__(self):
        self.contexts, self.capture, self.launches, self.zeroed = [None], 0, [], []

    def __getattr__(self, name):
        return lambda *_: 0

    def cuDevicePrimaryCtxRetain(self, context, device):
        context._obj.value = CONTEXT

    def cuCtxGetCurrent(self, context):
        context._obj.value = self.contexts[-1]

    def cuCtxPushCurrent_v2(self, context):
        self.contexts.append(context.value)

    def cuCtxPopCurrent_v2(self, context):
        self.contexts.pop()

    def cuModuleLoadDataEx(self, module, ptx, count, options, values):
        self.jit_options = dict(zip(options[:count], values, strict=False))

    def cuStreamGetCaptureInfo_v2(self, stream, status, number, *_):
        status._obj.value, number._obj.value = bool(self.capture), self.capture

    def cuMemAlloc_v2(self, memory, size):
        memory._obj.value = 4096 * (len(self.zeroed) + 1)

    def cuMemsetD32Async(self, memory, value, count, stream):
        self.zeroed.append(memory.value)

    def cuLaunchKernelEx(self, config, function, pointers, extra):
        at = config._obj
        words = [ctypes.c_uint32.from_address(each).value for each in pointers]
        self.launches.append((self.contexts[-1], at.stream, at.grid[:], at.block[:], words))


@pytest.fixture
def cuda(monkeypatch):
    made = MadeUpCuda()
    monkeypatch.setattr(ctypes, "CDLL", lambda _: made)
    monkeypatch.setattr(CudaLauncher, "encode", lambda _, maps, at: np.uint64(at[0] + 1).tobytes())
    return made


def test_each_call_has_its_own_addresses_stream_and_context(cuda):
    maps = TensorMaps((TensorMap("b", Layout(8, 8, 1, 8, 0, 0), F16, (8, 8)),))
    launch = Launch("gemm", (256, 6), (128, 2), (maps, "a", np.int32(5), "b"))
    enqueue = CudaLauncher(GENERIC_GPU).bind(None, [launch], {"a": 1, "b": 0})
    for stream, addresses in (3, [100, 200]), (4, [300, 400]), (3, [100, 400]):
        enqueue(stream, addresses)
    assert cuda.launches == [
        (CONTEXT, 3, [2, 3, 1], [128, 2, 1], [101, 200, 5, 100]),
        (CONTEXT, 4, [2, 3, 1], [128, 2, 1], [301, 400, 5, 300]),
        (CONTEXT, 3, [2, 3, 1], [128, 2, 1], [101, 400, 5, 100]),
    ]
    assert cuda.contexts == [None]


def test_counters_are_shared_only_within_a_stream_and_a_capture(cuda):
    launcher, found = CudaLauncher(GENERIC_GPU), []
    for stream, cuda.capture, count in (1, 0, 9), (2, 0, 9), (1, 5, 9), (1, 6, 9), (1, 0, 10**6):
        found.append(launcher.counters(stream, count))
        assert launcher.counters(stream, 1) == found[-1]
    assert found == cuda.zeroed and len(set(found)) == 5


def test_a_limit_on_registers_reaches_the_assembler(cuda):
    CudaLauncher(GENERIC_GPU).load(b".entry", ["-cl-mad-enable", "-cl-nv-maxrregcount=96"])
    assert cuda.jit_options == {0: 96}


def test_what_only_opencl_can_launch_is_refused(cuda):
    assert for_cuda(b".entry %envreg3; %envreg7;") == b".entry 0; %nctaid.y;"
    with pytest.raises(DriverError, match="envreg12"):
        for_cuda(b".entry %envreg12;")
    tall = Launch("gemm", (1, 2**16), (1, 1), ())
    for launch, reason in (tall, "more than CUDA"), (replace(tall, local_size=()), "to OpenCL"):
        with pytest.raises(DriverError, match=reason):
            CudaLauncher(GENERIC_GPU).bind(None, [launch], {"a": 0})
