"""The library's own ways with a GPU: tensor maps, shared scratch memory, and the defaults."""

import ml_dtypes
import numpy as np
import pyopencl as cl
import pytest
from pyopencl.array import Array, to_device
from pyopencl.tools import ImmediateAllocator, MemoryPool

import tuner

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("error:.*is not used on")]


def whole(rng, dtype, *shape):
    return rng.integers(-2, 3, shape).astype(dtype)


def assert_product(d, a, b):
    expected = (a.astype("f4") @ b.astype("f4")).astype(d.dtype)
    np.testing.assert_array_equal(d.astype("f8"), expected.astype("f8"))


@pytest.mark.parametrize("dtype", ["f4", "f2", ml_dtypes.bfloat16, "f8", "i1"])
def test_untuned_products_are_exact(gpu, dtype):
    if dtype == "f8" and not gpu.info.has_double:
        pytest.skip("no doubles")
    rng, library = np.random.default_rng(0), tuner.load_library(device="gpu")
    for m, n, k in [(1024, 1024, 1024), (1023, 1025, 1021), (8, 2048, 4096)]:
        a, b = whole(rng, dtype, m, k), whole(rng, dtype, n, k).T
        assert_product(library.matmul(a, b), a, b)
    a, b = whole(rng, dtype, 3, 40, 72), whole(rng, dtype, 3, 72, 24)
    assert_product(library.matmul(a, b), a, b)


@pytest.mark.parametrize("memory", ["plain", "pooled", "sub-buffers"])
def test_a_repeated_call_follows_its_buffers(gpu, memory):
    rng, queue = np.random.default_rng(0), cl.CommandQueue(gpu.context)
    pool = MemoryPool(ImmediateAllocator(queue)) if memory == "pooled" else None

    def send(host):
        if memory != "sub-buffers":
            return to_device(queue, host, allocator=pool)
        parent = cl.Buffer(gpu.context, cl.mem_flags.READ_WRITE, 4096 + host.nbytes)
        array = Array(queue, host.shape, host.dtype, data=parent.get_sub_region(4096, host.nbytes))
        array.set(host)
        return array

    for _ in range(6):
        a, b = whole(rng, "f2", 1024, 1024), whole(rng, "f2", 1024, 1024)
        x, y = send(a), send(b)
        results = [tuner.matmul(x, y) for _ in range(3)]
        for d in results:
            assert_product(d.get(), a, b)
        assert_product(tuner.matmul(x[::2, 1:], y[1:, ::-1]).get(), a[::2, 1:], b[1:, ::-1])
