"""Packed weights, as arguments and as layers."""

import copy

import ml_dtypes
import numpy as np
import pytest
import torch
from torch import nn

import tuner
from tuner.torch import PackedLinear, linear, matmul, pack_linears
from tuner.torch.panels import Panels

pytestmark = pytest.mark.filterwarnings("error:.*is not used on")


def weights(rows, k, low=-8, bits=4, block=32, scale="f2", has_offsets=False):
    """With whole values."""
    rng = np.random.default_rng(0)
    codes = rng.integers(low, low + 2**bits, (rows, k))
    scales, offsets = rng.integers(1, 3, (2, rows, k // block)).astype(scale)
    return tuner.pack_weights(codes, scales, offsets if has_offsets else None, bits)


def values(packed, place):
    return torch.tensor(packed.unpack(), device=place.device)


def network():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(64, 96), nn.ReLU(), nn.Linear(96, 40), nn.Linear(40, 8))


def test_every_format_unpacks_as_on_the_host():
    plain = np.random.default_rng(0).integers(-8, 8, (33, 40))
    dtypes = "f8", "f4", "f2", "i1", ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn
    for each in [
        *(tuner.pack_weights(plain.astype(dtype)) for dtype in dtypes),
        weights(33, 48, block=16),
        weights(1, 64, low=0, scale="f4", has_offsets=True),
        weights(64, 40, low=-128, bits=8, block=40),
        weights(5, 512, low=0, bits=8, block=256, has_offsets=True),
    ]:
        np.testing.assert_array_equal(Panels.of(each, "cpu").unpacked(torch.float64), each.unpack())


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_products_with_weights_are_exact(place, dtype):
    sizes = [(3, 40, 64), (2, 1, 64), *[(4, 1024, 4096), (300, 1000, 256)] * place.is_gpu]
    for tokens, rows, k in sizes:
        w, bias = weights(rows, k, low=0, has_offsets=True), place.whole(rows, dtype=dtype)
        x = place.whole(2, tokens, k + 1, dtype=dtype)[..., 1:]
        exact = x.double() @ values(w, place).T
        assert torch.equal(matmul(x, w.T), exact.to(dtype))
        assert torch.equal(matmul(w, x.mT), exact.mT.to(dtype))
        assert torch.equal(matmul(w, x[0, 0]), exact[0, 0].to(dtype))
        rounded = exact.to(dtype) if rows == 1 else exact
        assert torch.equal(linear(x, w, bias), (rounded + bias).to(dtype))


def test_gradients_pass_through_weights_that_were_first_used_for_inference(place):
    w, x, bias = weights(40, 64), place.whole(2, 3, 64), place.whole(40)
    with torch.inference_mode():
        linear(x, w, bias)
    inputs = x.requires_grad_(), bias.requires_grad_()
    results = linear(x, w, bias), x @ values(w, place).float().T + bias
    torch.testing.assert_close(*(torch.autograd.grad(y.square().sum(), inputs) for y in results))
    outcome = torch.library.opcheck(
        torch.ops.gemm_tuner.packed_linear, (x, bias, *Panels.of(w, place.device))
    )
    assert set(outcome.values()) == {"SUCCESS"}


def test_weights_and_layers_compile_as_one_graph(place):
    w, x = weights(40, 64), place.whole(3, 64)
    layer = PackedLinear(w, device=place.device)

    def model(x):
        return layer(x) + linear(x, w) + matmul(x, w.T)

    compiled = torch.compile(model, fullgraph=True, backend="aot_eager")
    for _ in range(2):
        assert torch.equal(compiled(x), 3 * x @ values(w, place).float().T)


@pytest.mark.parametrize("bits", [4, 8])
def test_a_models_layers_are_rounded_to_the_nearest_code(place, bits):
    model = network().to(place.device)
    model[0].weight.data[0] = 0
    plain = copy.deepcopy(model)
    assert pack_linears(model, bits) == ["0", "2"]
    for i in 0, 2:
        blocks, errors = (
            each.unflatten(1, (-1, 32)).abs().amax(2)
            for each in (plain[i].weight, model[i].weight - plain[i].weight)
        )
        assert (errors <= 1.1 * blocks / 2 ** (bits - 1)).all()  # the highest code is a step short
        plain[i].weight.data = model[i].weight
    x = torch.randn(3, 64, device=place.device)
    torch.testing.assert_close(model(x), plain(x))


def test_packed_layers_survive_casts_and_saving(place):
    model, other = (network().to(place.device) for _ in range(2))
    other[0].weight.data.zero_()
    assert pack_linears(model, skip=["2"]) == pack_linears(other, skip="2") == ["0"]
    other.load_state_dict(model.state_dict())
    assert torch.equal(other.bfloat16()[0].weight, model[0].weight.bfloat16())


@pytest.mark.parametrize("has_bias", [False, True])
def test_a_layer_that_has_run_follows_its_tensors_and_its_input(place, has_bias):
    bias = place.whole(40) if has_bias else None
    first, second = weights(40, 64), weights(40, 64, has_offsets=True)
    layer, other = (PackedLinear(each, bias, place.device) for each in (first, second))
    x = place.whole(3, 128)
    with torch.no_grad():
        for given in (x[:, :64].contiguous(), x[:, 64:], x[:2, ::2]) * 2:
            assert torch.equal(layer(given), nn.functional.linear(given, layer.weight, bias))
        layer.codes, layer.scales = other.codes, other.scales
        assert torch.equal(layer(given), nn.functional.linear(given, layer.weight, bias))
        layer.codes = layer.codes[:64]
        with pytest.raises(tuner.InputError, match="not the tensors"):
            layer(given)
    assert other(x[:, :64].contiguous().requires_grad_()).requires_grad


def test_a_layer_that_has_run_is_still_logged_and_copied(place, logged):
    layer, x = PackedLinear(weights(40, 64), device=place.device), place.whole(3, 64)
    with torch.no_grad():
        *_, expected = (layer(x) for _ in range(3))
        assert list(logged(lambda: [layer(x) for _ in range(3)])["count"]) == [3]
        assert torch.equal(copy.deepcopy(layer)(x), expected)


def test_layers_that_do_more_stay_and_shared_ones_stay_shared():
    shared, hooked = nn.Linear(32, 32), nn.Linear(32, 32)
    hooked.register_forward_hook(lambda *_: None)
    model = nn.Sequential(shared, hooked, shared, nn.MultiheadAttention(32, 2))
    assert pack_linears(model) == ["0", "2"]
    assert model[0] is model[2]


def test_bad_arguments_are_explained(place):
    w, x = weights(40, 64), place.whole(3, 64)
    panels = Panels.of(w, place.device)
    operator = torch.ops.gemm_tuner.packed_linear
    for message, call in {
        r"matmul\(x, w.T\)": lambda: matmul(x, w),
        r"linear\(x, w\)": lambda: linear(x, w.T),
        "inner sizes differ": lambda: linear(x[:, :60], w),
        "not float64": lambda: linear(x.double(), w),
        "not go with a precision": lambda: linear(x, w, precision="tf32"),
        "not the tensors of 80x64": lambda: operator(x, None, *panels._replace(rows=80)),
        "not the tensors of 40x64": lambda: operator(x, None, *panels._replace(scales=None)),
        "no format of weights": lambda: operator(x, None, *panels._replace(format="q4")),
        "bits must be 4 or 8": lambda: pack_linears(network(), bits=3),
        "no Linear layer": lambda: pack_linears(network(), skip=["head"]),
        "holds layers": lambda: pack_linears(nn.Linear(32, 32)),
    }.items():
        with pytest.raises(tuner.InputError, match=message):
            call()
