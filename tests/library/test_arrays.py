"""NumPy's meaning, for arrays on the host and on a device."""

import ml_dtypes
import numpy as np
import psutil
import pyopencl as cl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyopencl.array import Array, to_device

import tuner
from tests.support.kernels import ACTIVATIONS
from tests.support.libraries import blocked, entry, write_library
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library import host
from tuner.library.request import Options, choose_precision


@pytest.fixture(scope="module")
def library(cpu, tmp_path_factory):
    types = [ProblemType(SINGLE, a, b) for a in (False, True) for b in (False, True)]
    entries = [entry(Problem.of(of, 8, 6, 4), blocked(of, cpu.info)) for of in types]
    return tuner.load_library(write_library(tmp_path_factory.mktemp("lib"), cpu.info, entries))


def whole(shape, dtype="f4", seed=0):
    parts = np.random.default_rng([seed, *shape]).integers(-3, 4, (2, *shape))
    return np.asarray(parts[0] + 1j * parts[1] if np.dtype(dtype).kind == "c" else parts[0], dtype)


@st.composite
def views(draw, shape):
    """A view of that shape, and the flat array that it lies in."""
    order = draw(st.permutations(range(len(shape))))
    steps = [draw(st.sampled_from([1, 1, 1, 1, 2, -1])) for _ in shape]
    margins = [draw(st.sampled_from([0, 0, 1, 3])) for _ in shape]
    outer = [size * abs(step) + pad for size, step, pad in zip(shape, steps, margins, strict=True)]
    flat = whole((max(int(np.prod(outer)), 1),), seed=draw(st.integers(0, 99)))
    stored = flat[: int(np.prod(outer))].reshape([outer[i] for i in order])
    inside = stored.transpose(np.argsort(order))[(*(slice(pad, None) for pad in margins), ...)]
    return inside[(*(slice(None, None, step) for step in steps), ...)], flat


@st.composite
def operands(draw):
    m, n, k = (draw(st.sampled_from([5, 1, 2, 7, 18, 3, 9, 0])) for _ in range(3))
    batches = [((), ()), ((3,), (3,)), ((3,), ()), ((), (2,)), ((2, 1), (3,)), ((2, 3), (1, 3))]
    first, second = draw(st.sampled_from(batches))
    a = draw(st.sampled_from([(*first, m, k)] * 4 + [(k,)]))
    b = draw(st.sampled_from([(*second, k, n)] * 4 + [(k,)]))
    result = (np.empty(a) @ np.empty(b)).shape
    c = draw(st.sampled_from([result, result, result[-1:], ()]))
    return [draw(views(shape)) for shape in (a, b, c, result)]


def on_device(queue, view, flat):
    offset = view.ctypes.data - flat.ctypes.data if view.size else 0
    data = to_device(queue, flat).base_data
    return Array(queue, view.shape, view.dtype, strides=view.strides, data=data, offset=offset)


@settings(max_examples=250)
@given(operands(), st.booleans(), st.booleans(), st.booleans())
@pytest.mark.filterwarnings("ignore:.*in matmul")
def test_any_views_give_numpys_result(library, cpu, arrays, is_on_device, has_c, has_out):
    a, b, c, out = (view for view, _ in arrays)
    expected = np.float32(2) * (a @ b) - np.float32(has_c) * c
    whole_out = arrays[3][1]
    before = whole_out.copy()
    given = [on_device(cpu.queue, *each) if is_on_device else each[0] for each in arrays]
    d = library.gemm(
        *given[:2], given[2] if has_c else None, 2, -has_c, out=given[3] if has_out else None
    )
    assert (d is given[3]) == has_out
    if has_out and is_on_device:
        cl.enqueue_copy(cpu.queue, whole_out, d.base_data)
    got = out if has_out else d.get() if is_on_device else d
    np.testing.assert_array_equal(got, expected, strict=True)
    out[...] = np.nan
    outside = ~np.isnan(whole_out)
    assert (whole_out[outside] == before[outside]).all()


@pytest.mark.parametrize("orders", ["CC", "CF", "FC", "FF"])
def test_plain_device_arrays_take_no_copy_and_return_an_event(library, cpu, monkeypatch, orders):
    a, b = (
        np.asarray(whole(s), order=o) for s, o in zip([(40, 30), (30, 20)], orders, strict=True)
    )
    x, y = to_device(cpu.queue, a)[2:, 1:], to_device(cpu.queue, b)[1:, 3:]
    library.select(x, y)
    launched, launch = [], cl.enqueue_nd_range_kernel
    with monkeypatch.context() as patch:
        patch.setattr(cl, "enqueue_copy", None)
        patch.setattr(
            cl,
            "enqueue_nd_range_kernel",
            lambda q, k, *rest: launched.append((q, k.function_name)) or launch(q, k, *rest),
        )
        d = library.matmul(x, y)
    assert launched == [(cpu.queue, "pack"), (cpu.queue, "gemm")]
    assert d.queue is cpu.queue and len(d.events) == 1
    np.testing.assert_array_equal(d.get(), a[2:, 1:] @ b[1:, 3:])


@pytest.mark.parametrize("same_as", ["a", "c", "c transposed"])
def test_out_may_be_an_input(library, cpu, same_as):
    a, b, c = (whole((70, 70), seed=i) for i in range(3))
    x, y, z = (to_device(cpu.queue, each) for each in (a, b, c))
    out = {"a": x, "c": z, "c transposed": z.T}[same_as]
    np.testing.assert_array_equal(library.gemm(x, y, z, 1, 2, out=out).get(), a @ b + 2 * c)


@pytest.mark.parametrize(
    ("given", "result"),
    [("f8", "f8"), ("f2", "f2"), ("f2", "f4"), (ml_dtypes.bfloat16,) * 2, ("i1", "i4")],
)
def test_other_types_use_the_default(library, given, result):
    a, b, out = whole((9, 20), given), whole((20, 11), given), np.empty((9, 11), result)
    d = library.matmul(a, b, out if (given, result) == ("f2", "f4") else None)
    np.testing.assert_array_equal(
        d, (a.astype(float) @ b.astype(float)).astype(result), strict=True
    )
    assert library.select(a, b, out=out).kind == "default"


def test_complex_with_a_conjugate(library):
    a, b, c = whole((9, 20), "c8"), whole((20, 11), "c8"), whole((9, 11), "c8")
    d = library.gemm(a, b, c, 1j, 2 - 1j, conjugate_a=True)
    np.testing.assert_array_equal(d, 1j * a.conj() @ b + (2 - 1j) * c)


def test_host_arrays_are_promoted_as_numpy_does(library, cpu):
    a, b = whole((4, 6)), whole((6, 5))
    for x, y in [(a.astype("i2"), b), (a.astype(">f4"), b), (a.tolist(), b), (a[0], b[:, 0])]:
        np.testing.assert_array_equal(library.matmul(x, y), np.matmul(x, y), strict=True)
    np.testing.assert_array_equal(
        library.matmul(np.broadcast_to(a[0], (4, 6)), b), (a @ b)[[0] * 4]
    )
    np.testing.assert_array_equal(library.matmul(a, to_device(cpu.queue, b)).get(), a @ b)
    np.testing.assert_array_equal(library.gemm(a, b, 3, np.array(2.0)), 2 * a @ b + 3)


def test_the_other_byte_order_is_converted_on_the_host_and_refused_on_a_device(library, cpu):
    swapped = np.dtype("f4").newbyteorder()
    a, b, c, bias, out = (whole(each, swapped) for each in ((4, 6), (6, 5), (4, 5), (5,), (4, 5)))
    assert library.gemm(a, b, c, bias=bias, out=out) is out
    np.testing.assert_array_equal(out, a @ b + c + bias)
    with pytest.raises(tuner.InputError, match="must be float32"):
        library.matmul(to_device(cpu.queue, a), to_device(cpu.queue, b))


@pytest.mark.parametrize("shape", [(11,), (9, 1)])
def test_a_bias_broadcasts_and_the_activation_follows(library, cpu, shape):
    a, b, bias = whole((2, 9, 20)), whole((20, 11)), whole((2 * shape[0] + 1, *shape[1:]))
    spaced = to_device(cpu.queue, bias)[1::2]
    d = library.matmul(a, b, bias=spaced, activation="ReLU").get()
    np.testing.assert_array_equal(d, ACTIVATIONS["relu"](a @ b + bias[1::2]))


def test_what_blas_leaves_unread_may_be_nan(library):
    a, nan = whole((5, 5)), np.full((5, 5), np.nan, "f4")
    np.testing.assert_array_equal(library.gemm(a, a, nan, beta=0), a @ a)
    np.testing.assert_array_equal(library.gemm(nan, nan, a, alpha=0, beta=2), 2 * a)


A = whole((4, 4))


class Tensor:
    """Like PyTorch's, it converts on request, may change in place, and is hashed by identity."""

    def __init__(self, value):
        self.value = value

    def __array__(self, dtype=None, copy=None):
        if self.value is None:
            raise RuntimeError("detach it first")
        return self.value

    def __complex__(self):
        return complex(self.__array__())


def ones(*shape):
    return np.broadcast_to(np.float32(1), shape)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize("kind", [Tensor, memoryview, np.asmatrix, np.ma.array, list])
def test_whatever_numpy_can_convert_is_multiplied(library, kind):
    np.testing.assert_array_equal(library.gemm(kind(A), kind(A), A.tolist()), A @ A + A)


def test_a_scalar_that_changes_in_place_is_read_again(library):
    alpha = Tensor(None)
    for alpha.value in (2, 3):
        np.testing.assert_array_equal(library.gemm(A, A, alpha=alpha), alpha.value * A @ A)


@pytest.mark.parametrize(
    ("a", "b", "words"),
    [
        (ones(2**20, 1), ones(1, 2**20), f"the result needs {2**42} bytes"),
        (ones(2**20, 0), ones(0, 2**20), f"the result needs {2**42} bytes"),
        (ones(2**30, 1), ones(1, 2**30), "has no room"),
        (ones(2**20, 2**20), ones(2**20, 1), "a dense copy of a view"),
        (range(2**59), A, "more memory than the host"),
    ],
    ids=["result", "zeros", "no kernel", "copy", "host"],
)
def test_what_is_too_large_says_so_and_spoils_nothing(library, a, b, words):
    with pytest.raises(tuner.InputError, match=words) as caught:
        library.matmul(a, b)
    assert isinstance(caught.value, MemoryError)
    np.testing.assert_array_equal(library.matmul(A, A), A @ A)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_AS"), reason="no limit on address space")
def test_a_cpu_device_that_runs_out_of_memory_does_not_crash(library):
    a, process = ones(2**14, 1), psutil.Process()
    library.select(a, a.T)
    limits = process.rlimit(psutil.RLIMIT_AS)
    process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + 2**29, limits[1]))
    try:
        with pytest.raises(MemoryError, match=f"the result needs {2**30} bytes"):
            library.matmul(a, a.T)
    finally:
        process.rlimit(psutil.RLIMIT_AS, limits)


def test_a_result_too_large_for_the_host(cpu):
    with pytest.raises(tuner.InputError, match=f"the result needs {2**60} bytes, more than"):
        host.download(cpu.queue, ones(2**29, 2**29))


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((A, A[:3]), {}, "inner sizes"),
        ((A, np.float32(1)), {}, "an axis or more"),
        ((whole((2, 4, 4)), whole((3, 4, 4))), {}, "batches do not broadcast"),
        ((A, None), {}, "arrays of numbers"),
        ((A.astype(int), A.astype(int)), {}, "int64, but must be"),
        ((A, A, A[:2]), {}, r"c has shape \(2, 4\)"),
        ((A, A, A.astype("c8")), {}, "does not convert"),
        ((A, Tensor(None)), {}, "b, of type Tensor, is not an array: detach it first"),
        ((A, {}), {}, "b, of type dict, is not an array of numbers"),
        ((A, [[1, 2], [3]]), {}, "b, of type list, is not an array"),
        ((A, np.ma.masked_less(A, 0)), {}, "b has masked elements"),
        ((A, A, list(np.ma.masked_less(A, 0))), {}, "c has masked elements"),
        ((A, A.astype("f4,f4")), {}, "arrays of numbers"),
        ((A, A, A.astype("m8[s]")), {}, "does not convert"),
        ((A, A), {"out": ones(4, 4)}, "out is read-only"),
        ((A, A), {"out": np.ma.array(A.copy(), hard_mask=True)}, "hard mask"),
        ((A, A), {"alpha": Tensor(None)}, "alpha is of type Tensor: detach it first"),
        ((A, A, A), {"beta": np.ma.masked}, "beta is masked"),
        ((A, A), {"activation": A}, "is not an activation"),
        ((A, A), {"wait_for": [None]}, "wait_for must list"),
        ((A, A), {"beta": 1}, "there is no c"),
        ((A, A), {"alpha": "two"}, "must be numbers"),
        ((A, A), {"alpha": 1j}, "the type is real"),
        ((A, A), {"out": np.empty((4, 4))}, "out is float64"),
        ((A, A), {"out": np.empty((2, 4, 4), "f4")}, "out has shape"),
        ((A, A), {"out": [0]}, "out must be"),
        ((A, A), {"bias": A}, "Pass it as c"),
        ((A, A), {"activation": "rellu"}, "Did you mean relu"),
        ((A, A), {"precision": "hhs"}, "must be float16"),
        ((A, A), {"precision": "fp16"}, "must be float16"),
        ((A, A), {"precision": "int32"}, "not a precision"),
        ((A, A), {"precision": 0}, "not a precision"),
        ((A, A), {"queue": "gpu"}, "CommandQueue"),
    ],
)
def test_bad_operands_are_named(library, arguments, options, words):
    with pytest.raises(tuner.InputError, match=words) as caught:
        library.gemm(*arguments, **options)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    ("name", "given", "out", "label"),
    [
        ("TF32", "f4", None, "x"),
        ("fp32", "f4", None, "s"),
        ("fp16", "f2", None, "hhs"),
        ("float16", "f2", np.dtype("f4"), "hss"),
        ("bf16", ml_dtypes.bfloat16, None, "bbs"),
        ("int8", "i1", None, "i8"),
    ],
)
def test_a_precision_may_be_named_by_its_inputs(name, given, out, label):
    assert choose_precision(*[np.dtype(given)] * 2, out, Options(precision=name)).label == label


def test_device_arrays_must_agree(library, cpu):
    context = cl.Context([cpu.device])  # a queue need not keep it alive
    x, other = to_device(cpu.queue, A), cl.CommandQueue(context)
    library.matmul(x, x)
    for b, words in [(to_device(other, A), "another context"), (x.astype("f8"), "b is float64")]:
        with pytest.raises(tuner.InputError, match=words):
            library.matmul(x, b)
    with pytest.raises(tuner.InputError, match="has a queue"):
        library.matmul(x.with_queue(None), x.with_queue(None))


@pytest.mark.parametrize("transposes", [False, True])
def test_a_device_results_order_does_not_depend_on_the_library(cpu, tmp_path, transposes):
    of = ProblemType(SINGLE, transposes, transposes)
    entries = [entry(Problem.of(of, 8, 6, 4), blocked(of, cpu.info))]
    library = tuner.load_library(write_library(tmp_path, cpu.info, entries))
    for order in "CF":
        a, b, c = (np.asarray(whole(shape), order=order) for shape in ((8, 4), (4, 6), (8, 6)))
        d = library.matmul(to_device(cpu.queue, a), to_device(cpu.queue, b))
        assert d.strides == c.strides
        np.testing.assert_array_equal(d.get(), a @ b)


def test_whole_numbers_that_would_wrap_are_refused(library):
    a = np.ones((2, 2), "i1")
    with pytest.raises(tuner.InputError, match="c has values that do not fit int32"):
        library.gemm(a, a, np.full((2, 2), 2**33))


def test_select_takes_what_gemm_takes(library):
    assert library.select(whole((8, 4)), whole((4, 6)), wait_for=[]).kind == "exact"
