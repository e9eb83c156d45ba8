"""`matmul` and `linear`."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn import functional

import tuner
from tuner.device.timing import TimingMethod
from tuner.library.file import DeviceLibrary, libraries_text
from tuner.torch import devices, linear, matmul

pytestmark = pytest.mark.filterwarnings("error:.*is not used on")


class Layer(torch.nn.Module):
    forward = staticmethod(linear)


def assert_equal(result, exact, dtype=torch.float32):
    assert result.dtype == dtype
    torch.testing.assert_close(result, exact.to(dtype), rtol=0, atol=0)


def view_of(rng, place, shape):
    """Of that shape, in any order, with gaps, repeats and an offset."""
    order = rng.sample(range(len(shape)), len(shape)) if rng.random() < 0.4 else range(len(shape))
    steps = [rng.choice([1, 1, 1, 1, 1, 2, 0]) for _ in shape]
    starts = [rng.choice([0, 0, 0, 1, 4]) for _ in shape]
    sizes = [start + max(n * step, 1) for n, step, start in zip(shape, steps, starts, strict=True)]
    whole = place.whole(*(sizes[i] for i in order)).permute(*map(int, np.argsort(order)))
    pieces = (slice(start, None, step or 1) for start, step in zip(starts, steps, strict=True))
    return whole[tuple(pieces)].expand(shape)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16, torch.float64])
def test_a_layer_in_every_type(place, dtype):
    for tokens, outputs, inputs in [
        (3, 40, 64),
        *[(500, 1001, 520), (8, 1024, 4096)] * place.is_gpu,
    ]:
        x, w = (
            place.whole(2, tokens, inputs, dtype=dtype),
            place.whole(outputs, inputs, dtype=dtype),
        )
        bias = place.whole(outputs, dtype=dtype)
        exact = functional.linear(x.double(), w.double(), bias.double())
        assert_equal(linear(x, w, bias), exact, dtype)


def test_any_views_and_broadcasts_are_multiplied(place):
    rng = random.Random(0)
    batches = [((), ()), ((2,), ()), ((), (3,)), ((2,), (2,)), ((2, 1), (3,)), ((2, 3), ())]
    for _ in range(150):
        (m, n, k), (left, right) = rng.choices([1, 5, 12], k=3), rng.choice(batches)
        a = view_of(rng, place, (k,) if rng.random() < 0.15 else (*left, m, k))
        b = view_of(rng, place, (k,) if rng.random() < 0.15 else (*right, k, n))
        assert_equal(result := matmul(a, b), a.double() @ b.double())
        assert result.is_contiguous()


def test_a_layer_takes_any_views(place):
    rng = random.Random(1)
    for _ in range(80):
        m, n, k = rng.choices([1, 5, 12], k=3)
        x = view_of(rng, place, rng.choice([(k,), (m, k), (2, m, k)]))
        w, bias = view_of(rng, place, (n, k)), view_of(rng, place, (n,))
        assert_equal(linear(x, w, bias), x.double() @ w.double().T + bias)


def test_empty_and_negated_tensors(place):
    for m, n, k in (0, 3, 4), (2, 0, 4), (2, 3, 0):
        x, w, bias = place.whole(m, k), place.whole(n, k), place.whole(n)
        assert_equal(linear(x, w, bias), functional.linear(x, w, bias))
    a, b = place.whole(5, 12), place.whole(12, 5)
    assert_equal(matmul(a._neg_view(), b), -a @ b)


@pytest.mark.parametrize(
    "shapes", [((5, 12), (12, 5)), ((2, 5, 12), (12, 5)), ((12,), (3, 12, 5)), ((12,), (12,))]
)
def test_first_and_second_gradients_are_pytorchs(place, shapes):
    tensors = [place.whole(*shape).requires_grad_() for shape in shapes]

    def gradients(function, *inputs):
        first = torch.autograd.grad(function(*inputs).square().sum(), inputs, create_graph=True)
        return first, torch.autograd.grad(sum(each.sum() for each in first), inputs)

    torch.testing.assert_close(gradients(matmul, *tensors), gradients(torch.matmul, *tensors))
    layer = tensors[0], *(place.whole(*shape).requires_grad_() for shape in ((5, 12), (5,)))
    for given in layer, layer[:2]:
        torch.testing.assert_close(gradients(linear, *given), gradients(functional.linear, *given))


def test_autocast_chooses_the_type(place):
    x, w, bias = place.whole(2, 3, 64), place.whole(40, 64).requires_grad_(), place.whole(40)
    with torch.autocast(place.device.type, torch.bfloat16):
        result, expected = linear(x, w, bias), functional.linear(x, w, bias)
    assert_equal(result, expected, torch.bfloat16)
    torch.testing.assert_close(*(torch.autograd.grad(y.sum(), w) for y in (result, expected)))


def test_pytorch_finds_the_registrations_sound(place):
    x, w, bias = (place.whole(*shape).requires_grad_() for shape in ((2, 5, 12), (5, 12), (5,)))
    outcomes = [
        torch.library.opcheck(torch.ops.gemm_tuner.matmul, (x, w.detach().T)),
        torch.library.opcheck(torch.ops.gemm_tuner.linear, (x, w, bias)),
    ]
    assert {verdict for each in outcomes for verdict in each.values()} == {"SUCCESS"}


def test_they_compile_as_one_graph_with_gradients(place):
    def model(x, w, bias):
        return matmul(linear(x, w, bias).relu(), w).sum(1)

    backend = "inductor" if place.is_gpu else "aot_eager"
    compiled = torch.compile(model, fullgraph=True, dynamic=True, backend=backend)
    w, bias = place.whole(5, 12).requires_grad_(), place.whole(5)
    for tokens in 5, 9:
        x = place.whole(tokens, 12)
        results = compiled(x, w, bias), (functional.linear(x, w, bias).relu() @ w).sum(1)
        assert_equal(*results)
        torch.testing.assert_close(*(torch.autograd.grad(y.sum(), w) for y in results))


def test_modes_transforms_and_tracers_meet_the_operator(place):
    x, w = place.whole(3, 5, 12), place.whole(5, 12)
    linear(x, w)
    assert "gemm_tuner.linear" in make_fx(lambda x: linear(x, w))(x).code
    assert "gemm_tuner.linear" in torch.export.export(Layer(), (x, w)).graph_module.code
    assert_equal(torch.vmap(lambda x: linear(x, w))(x), x @ w.T)
    assert linear(x.to("meta"), w.to("meta")).shape == (3, 5, 5)


def test_threads_share_a_plan(place):
    pairs = [(place.whole(12, 64), place.whole(64, 12)) for _ in range(64)]
    with ThreadPoolExecutor(4) as threads:
        for (a, b), result in zip(pairs, threads.map(lambda x: matmul(*x), pairs), strict=True):
            assert_equal(result, a @ b)


def test_single_precision_is_split_only_on_request(place, logged):
    a, b = place.whole(64, 64), place.whole(64, 64)
    assert "Split" not in logged(lambda: matmul(a, b)).problem_type.item()
    assert "Split" in logged(lambda: matmul(a, b, precision="s-split")).problem_type.item()
    assert_equal(matmul(a, b, precision="s-split"), a @ b)


def test_they_use_the_results_in_force_and_say_so(place, results_for, timed, tmp_path, monkeypatch):
    a, b = place.whole(7, 12), place.whole(12, 5)
    accelerated = tuner.torch.accelerate(results_for(lambda: matmul(a, b)))
    monkeypatch.setenv("GEMM_TUNER_LOG", str(log := tmp_path / "named.csv"))
    matmul(a, b)
    with accelerated:
        assert_equal(matmul(a, b), (a[:, :, None] * b).sum(1))
    assert list(pd.read_csv(log).selection == "exact") == [False, True]


def test_a_kernel_that_failed_in_those_results_is_not_used(place, tmp_path, monkeypatch):
    a, b = place.whole(7, 12), place.whole(12, 5)
    monkeypatch.setenv("GEMM_TUNER_LOG", str(log := tmp_path / "calls.csv"))
    matmul(a, b)
    (first,) = pd.read_csv(log).itertuples()
    failed = frozenset([first.solution.removeprefix(first.problem_type)])
    section = DeviceLibrary(devices.device_of(place.device).info, TimingMethod(), (), (), failed)
    (tmp_path / "library.yaml").write_text(libraries_text([section]))
    with tuner.torch.accelerate(tmp_path):
        assert_equal(matmul(a, b), (a[:, :, None] * b).sum(1))
    assert pd.read_csv(log).solution.nunique() == 2


def test_bad_arguments_are_explained(place):
    a = place.whole(4, 4)
    for message, call in {
        "inner sizes differ": lambda: matmul(a, a[:3]),
        "another is torch.float16": lambda: matmul(a, a.half()),
        "must be one of torch.float16": lambda: matmul(a.int(), a.int()),
        "must be a tensor": lambda: matmul(a, np.ones((4, 4))),
        "must be a dense tensor": lambda: matmul(a.to_sparse(), a),
        "each needs an axis": lambda: matmul(a, a[0, 0]),
        "must be a matrix": lambda: linear(a, a[0]),
        r"bias has shape \(3,\)": lambda: linear(a, a, a[0, :3]),
        "is not a precision": lambda: matmul(a, a, precision="fast"),
    }.items():
        with pytest.raises(tuner.InputError, match=message):
            call()


def test_tensors_on_the_cpu_are_refused():
    with pytest.raises(tuner.InputError, match="an NVIDIA GPU"):
        matmul(torch.ones(2, 3), torch.ones(3, 7))
