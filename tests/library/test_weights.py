"""Packed weights, FP8, mixed types and scales, as a program uses them."""

import copy
import pickle

import gguf
import ml_dtypes
import numpy as np
import pyopencl as cl
import pytest
from pyopencl.array import to_device

import tuner
from tuner.errors import OperandError

E4M3, E5M2, BFLOAT16 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, ml_dtypes.bfloat16
RNG = np.random.default_rng(0)
CODES, SCALES = RNG.integers(-8, 8, (45, 96)), RNG.choice([0.5, -1, 2], (45, 3)).astype("f2")
PLAIN = CODES * SCALES.repeat(32, 1).astype(float)


@pytest.fixture(scope="module")
def library():
    return tuner.load_library(device="cpu")


def whole(*shape, dtype="f4"):
    return RNG.integers(-3, 4, shape).astype(dtype)


def test_one_packed_copy_serves_every_call(library):
    w, bias = tuner.pack_weights(CODES, SCALES), whole(45)
    assert (w.shape, w.T.shape, w.nbytes) == ((45, 96), (96, 45), 64 * (48 + 6))
    for x in whole(96), whole(2, 96), whole(2, 1, 96), whole(96, 2).T, whole(0, 96):
        y = library.matmul(x, w.T)
        assert y.dtype == np.float32
        np.testing.assert_array_equal(y, x @ PLAIN.T)
    x, out = whole(96, 2), np.zeros((45, 2), "f4")
    np.testing.assert_array_equal(library.matmul(w, x, out, scale_a=2), 2 * PLAIN @ x)
    queue = cl.CommandQueue(library._own_queue.context)
    y = library.matmul(to_device(queue, x.T.copy()), w.T, bias=bias, activation="relu")
    np.testing.assert_array_equal(y.get(), np.maximum(x.T @ PLAIN.T + bias, 0))
    assert len(w.resident) == 1


def test_one_row_of_weights_multiplies_a_stack_that_repeats_a_matrix(library):
    x = np.broadcast_to(whole(96, 2), (3, 96, 2))
    y = library.matmul(tuner.pack_weights(CODES[:1], SCALES[:1]), x)
    np.testing.assert_array_equal(y, PLAIN[:1] @ x)


def test_the_result_comes_from_the_allocator_of_the_activations(library):
    def allocator(size):
        return cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, size)

    queue = library._queue(())
    x = to_device(queue, whole(96, 2), allocator)
    assert library.matmul(tuner.pack_weights(CODES, SCALES), x).allocator is allocator


def test_weights_that_have_been_used_can_be_copied_and_pickled(library):
    w = tuner.pack_weights(CODES, SCALES).T
    w.on(library._queue(()))
    for other in copy.deepcopy(w), pickle.loads(pickle.dumps(w)):
        np.testing.assert_array_equal(other.unpack(), PLAIN.T)


def test_weights_with_no_rows_keep_their_shape():
    assert tuner.pack_weights(CODES[:0], SCALES[:0]).unpack().shape == (0, 96)


def test_the_result_has_the_type_of_the_activations(library):
    x = whole(1, 96, dtype="f2")
    y = library.matmul(x, tuner.pack_weights(PLAIN.astype("f2")).T)
    assert y.dtype == np.float16
    np.testing.assert_array_equal(y, x @ PLAIN.T)


@pytest.mark.parametrize("bits", [4, 8])
@pytest.mark.parametrize(("k", "blocks"), [(37, 1), (48, 3), (96, 2), (1024, 2), (256, 2)])
def test_packing_keeps_every_value(bits, k, blocks):
    for low in 0, -(2**bits) // 2:
        codes = RNG.integers(low, low + 2**bits, (33, k))
        scales, offsets = RNG.standard_normal((2, 33, blocks), "f4").astype(float)
        expected = codes * scales.repeat(k // blocks, 1) + offsets.repeat(k // blocks, 1)
        w = tuner.pack_weights(codes, scales, offsets, bits)
        np.testing.assert_array_equal(w.T.unpack(), expected.T)


QUANTISED = "Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "Q4_K", "Q5_K", "Q6_K"


@pytest.fixture(scope="module")
def tensors(tmp_path_factory):
    """With no bit 6 in any odd byte, every half in a block is finite."""
    path = tmp_path_factory.mktemp("gguf") / "model.gguf"
    writer = gguf.GGUFWriter(path, "llama")
    for name in (*QUANTISED, "BF16", "Q2_K"):
        kind = gguf.GGMLQuantizationType[name]
        terms, size = gguf.GGML_QUANT_SIZES[kind]
        raw = RNG.integers(256, size=(35, 512 // terms, size), dtype="u1")
        raw[..., [-1] if name in ("Q6_K", "BF16") else [1, 3]] &= 0xBF
        writer.add_tensor(name, raw.reshape(35, -1), raw_dtype=kind)
    writer.add_tensor("F16", PLAIN.astype("f2"))
    writer.add_tensor("norm", whole(7))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return {each.name: each for each in gguf.GGUFReader(path).tensors}


@pytest.mark.parametrize("name", [*QUANTISED, "BF16", "F16"])
def test_a_gguf_tensor_has_the_values_that_the_gguf_package_gives(tensors, name):
    expected = gguf.quants.dequantize(tensors[name].data, tensors[name].tensor_type)
    np.testing.assert_array_equal(tuner.pack_weights(tensors[name]).unpack().astype("f4"), expected)


def test_other_gguf_tensors_are_refused_by_name(tensors):
    for name, message in ("Q2_K", "is Q2_K, but only"), ("norm", "norm .* must be a matrix"):
        with pytest.raises(OperandError, match=message):
            tuner.pack_weights(tensors[name])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((CODES[:, :95], SCALES), "K is 95, which 3 scales a row do not divide"),
        ((CODES[:, :72], SCALES), "a multiple of 16 terms"),
        ((CODES + 1, SCALES), "from -7 to 8, but with bits=4 they must be -8 to 7 or 0 to 15"),
        ((CODES / 3, SCALES), "whole numbers"),
        ((CODES * np.nan, SCALES), "whole numbers"),
        ((CODES, SCALES, None, 3), "bits is 3"),
        ((CODES, SCALES.T), r"need 45 rows.*\(3, 45\)"),
        ((CODES, SCALES, SCALES[:, :1]), "but offsets have"),
        ((CODES, SCALES.astype(float) * 1e300), "scales must be finite"),
        ((CODES, None, SCALES), "offsets, but no scales"),
        ((CODES,), "are int64. Give scales"),
        ((CODES[0], SCALES), "must be a matrix"),
        (("weights",), "real numbers"),
        ((None,), "real numbers"),
    ],
)
def test_bad_weights_get_a_clear_error(arguments, message):
    with pytest.raises(OperandError, match=message):
        tuner.pack_weights(*arguments)


def test_bad_calls_get_a_clear_error(library):
    w, x, a8 = tuner.pack_weights(CODES, SCALES), whole(2, 96), whole(4, 4, dtype=E4M3)
    for arguments, options, message in [
        ((whole(2, 45), w), {}, "as x @ w.T"),
        ((w, w.T), {}, "as x @ w.T"),
        ((x[:, 1:], w.T), {}, "inner sizes differ"),
        ((x.astype("f8"), w.T), {}, "int4 weights multiply float16 or bfloat16 or float32"),
        ((x, w.T, whole(2, 45, dtype="f2")), {}, "out is float16"),
        ((x, w.T), {"scale_b": whole(45)}, "must be numbers"),
        ((a8, a8.astype("i1")), {}, "b is int8, but must be"),
        ((a8, a8), {"scale_a": whole(4), "scale_b": whole(4)}, "along the same axis"),
        ((a8, a8), {"scale_a": whole(4, 4)}, "one value for each row or each column"),
        ((a8[:, None], a8), {"scale_a": whole(4, 1, 4)}, "one value for each row or each column"),
        ((a8[:, None], a8[..., None]), {"scale_a": whole(4, 1, 1)}, "one at a time"),
        ((a8, a8), {"scale_a": 10**400}, "scale_a is of type int"),
        ((x, w.T), {"precision": "s"}, "do not go with that precision"),
        ((a8.astype("i1"), x[:, :4].T), {"precision": "i4-s-s"}, "do not go with that precision"),
        ((a8.astype("i1"),) * 2, {"precision": "i8", "scale_a": 2}, "with that precision"),
        ((a8, a8), {"scale_a": whole(3, 1)}, r"scale_a has shape \(3, 1\)"),
        ((whole(4, 4, dtype="f8"),) * 2, {"scale_a": whole(4, 1)}, "single-precision sums"),
    ]:
        with pytest.raises(OperandError, match=message):
            library.matmul(*arguments, **options)
    with pytest.raises(OperandError, match="Use matmul"):
        x @ w.T
    with pytest.raises(OperandError, match="view with gaps"):
        tuner.pack_weights(to_device(library._queue(()), x)[:, ::2])
    for name in "c packed", "s-split packed":
        with pytest.raises(OperandError, match="cannot have packed weights"):
            library.build(types=name)


def test_scales_broadcast_over_the_result(library):
    a, b, rows, columns = whole(5, 40), whole(7, 40).T, whole(5, 1), whole(7)
    a8, b8, out = a.astype(E4M3), b.astype(E5M2), np.zeros((5, 7), BFLOAT16)
    for scale_a, scale_b in (rows, columns), (rows, 0.5), (None, columns), (columns, rows):
        library.matmul(a8, b8, out, scale_a=scale_a, scale_b=scale_b)
        expected = a @ b * (1 if scale_a is None else scale_a) * scale_b
        np.testing.assert_array_equal(out, expected.astype(BFLOAT16))


def test_every_row_of_a_stack_may_have_its_own_scale(library):
    a, b, rows, columns = whole(2, 3, 40), whole(7, 40).T, whole(2, 3, 1), whole(7)
    out = np.zeros((2, 3, 7), BFLOAT16)
    library.matmul(a.astype(E4M3), b.astype(E5M2), out, scale_a=rows, scale_b=columns)
    np.testing.assert_array_equal(out, (a @ b * rows * columns).astype(BFLOAT16))


@pytest.mark.parametrize("scale", [np.float16(2**-14), np.int8(100), BFLOAT16(255)], ids=repr)
def test_scales_are_not_multiplied_in_their_own_narrow_type(library, scale):
    x = whole(2, 96)
    y = library.matmul(x, tuner.pack_weights(CODES, SCALES).T, scale_a=scale, scale_b=scale)
    np.testing.assert_array_equal(y, (x @ PLAIN.T * float(scale) ** 2).astype("f4"))


def test_int8_with_a_scale_gives_single_precision(library):
    a, b = RNG.integers(-128, 128, (2, 6, 6), "i1")
    y = library.matmul(a, b, scale_a=np.array(0.25), scale_b=2.0)
    assert y.dtype == np.float32
    np.testing.assert_array_equal(y, a.astype(int) @ b / 2)


def test_device_arrays_of_two_types_are_multiplied_as_they_are(library, cpu):
    x, w = whole(3, 20), whole(9, 20, dtype="f2")
    arrays = to_device(cpu.queue, x), to_device(cpu.queue, w).T
    assert library.select(*arrays).problem.startswith("h-s-s TN 9x3x20")
    np.testing.assert_array_equal(library.matmul(*arrays).get(), x @ w.T)


def test_a_single_precision_bias_is_not_rounded_to_the_results_type(library):
    a, bias = np.full((2, 1), 64, "f2"), np.full(2, 0.25 - 4096, "f4")
    np.testing.assert_array_equal(library.matmul(a, a.T, bias=bias), np.full((2, 2), 0.25))
