"""`matmul` and `linear`, and the operators that PyTorch knows them as."""

from typing import Any

import torch

from tuner.errors import OperandError
from tuner.library.weights import Weights
from tuner.torch import kernels
from tuner.torch.panels import Panels
from tuner.torch.shortcut import is_plain_call

_library = torch.library.Library("gemm_tuner", "DEF")


def _fake_matmul(a: Any, b: Any, precision: str | None = None) -> Any:
    return a.new_empty(torch.matmul(a, b).shape)


def _fake_linear(x: Any, weight: Any, bias: Any = None, precision: str | None = None) -> Any:
    return _fake_matmul(x, weight.mT)


def _fake_packed_linear(x: Any, bias: Any, *panels: Any) -> Any:
    return x.new_empty((*x.shape[:-1], Panels(*panels).rows))


def _keep_factors(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
    ctx.save_for_backward(*inputs[:2])


def _keep_panels(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
    ctx.save_for_backward(*inputs[2:5])
    ctx.described = inputs[5:]


# Gradients are PyTorch's own products, which `accelerate` takes over where that pays.
def _matmul_gradients(ctx: Any, grad: Any) -> tuple[Any, ...]:
    a, b = ctx.saved_tensors
    left, right = a[None] if a.dim() == 1 else a, b[:, None] if b.dim() == 1 else b
    grad = grad.unsqueeze(-1) if b.dim() == 1 else grad
    grad = grad.unsqueeze(-2) if a.dim() == 1 else grad
    if right.dim() == 2:  # one tall product, and not a sum of many
        left, grad = left.flatten(0, -2), grad.flatten(0, -2)
    wants_a, wants_b = ctx.needs_input_grad[:2]
    return (
        (grad @ right.mT).sum_to_size(left.shape).reshape(a.shape) if wants_a else None,
        (left.mT @ grad).sum_to_size(right.shape).reshape(b.shape) if wants_b else None,
        None,
    )


def _linear_gradients(ctx: Any, grad: Any) -> tuple[Any, ...]:
    x, weight = ctx.saved_tensors
    wants_x, wants_weight, wants_bias = (*ctx.needs_input_grad, False)[:3]
    return (
        grad @ weight if wants_x else None,
        _rows(grad).mT @ _rows(x) if wants_weight else None,
        _rows(grad).sum(0) if wants_bias else None,
        None,
    )


def _packed_gradients(ctx: Any, grad: Any) -> tuple[Any, ...]:
    panels, (wants_x, wants_bias) = (
        Panels(*ctx.saved_tensors, *ctx.described),
        ctx.needs_input_grad[:2],
    )
    return (
        grad @ panels.unpacked(grad.dtype) if wants_x else None,
        _rows(grad).sum(0) if wants_bias else None,
        *[None] * len(panels),
    )


def _rows(x: Any) -> Any:
    return x[None].flatten(0, -2)


def _define(schema: str, kernel: Any, fake: Any, keep: Any, gradients: Any) -> Any:
    name = _library.define(f"{schema} -> Tensor", tags=(torch.Tag.pt2_compliant_tag,))
    _library.impl(name, kernel, "CompositeExplicitAutograd")
    operator = getattr(torch.ops.gemm_tuner, name).default
    torch.library.register_fake(operator, fake, lib=_library)
    torch.library.register_autograd(operator, gradients, setup_context=keep, lib=_library)
    return operator


_MATMUL = _define(
    "matmul(Tensor a, Tensor b, str? precision=None)",
    *(kernels.matmul, _fake_matmul, _keep_factors, _matmul_gradients),
)
_LINEAR = _define(
    "linear(Tensor x, Tensor weight, Tensor? bias=None, str? precision=None)",
    *(kernels.linear, _fake_linear, _keep_factors, _linear_gradients),
)
_PACKED_LINEAR = _define(
    "packed_linear(Tensor x, Tensor? bias, Tensor codes, Tensor? scales, Tensor? offsets, "
    "str format, int rows, int columns)",
    *(kernels.packed_linear, _fake_packed_linear, _keep_panels, _packed_gradients),
)


def matmul(a: Any, b: Any, *, precision: str | None = None) -> Any:
    """As `torch.matmul`. Packed weights `w` go in as `matmul(x, w.T)` or `matmul(w, x)`."""
    if isinstance(b, Weights) and b.is_transposed:
        return packed_linear(a, _resident(b, a, precision))
    if isinstance(a, Weights) and not a.is_transposed:
        panels = _resident(a, b, precision)
        return packed_linear(b, panels) if b.dim() < 2 else packed_linear(b.mT, panels).mT
    if a is not None and b is not None and is_plain_call(a, b):
        return kernels.matmul(a, b, precision)
    return _MATMUL(_cast("a", a), _cast("b", b), precision)


def linear(x: Any, weight: Any, bias: Any = None, *, precision: str | None = None) -> Any:
    """As `torch.nn.functional.linear`. `weight` may be packed."""
    if isinstance(weight, Weights) and not weight.is_transposed:
        return packed_linear(x, _resident(weight, x, precision), bias)
    if x is not None and weight is not None and is_plain_call(x, weight, bias):
        return kernels.linear(x, weight, bias, precision)
    bias = None if bias is None else _cast("bias", bias)
    return _LINEAR(_cast("x", x), _cast("weight", weight), bias, precision)


def packed_linear(x: Any, panels: Panels, bias: Any = None) -> Any:
    if x is not None and is_plain_call(x, bias, panels.codes):
        return kernels.packed_linear(x, bias, *panels)
    return _PACKED_LINEAR(_cast("x", x), None if bias is None else _cast("bias", bias), *panels)


def _resident(weights: Weights, x: Any, precision: str | None) -> Panels:
    """They go to a device at their first use there, and stay."""
    if precision is not None:
        raise OperandError("packed weights do not go with a precision. Leave it out.")
    _require_tensor("what the weights multiply", x)
    if (place := str(x.device)) not in weights.resident:
        _send(weights, place)
    return weights.resident[place]  # type: ignore[no-any-return]


def _send(weights: Weights, place: str) -> None:
    weights.resident[place] = Panels.of(weights, place)


def _cast(name: str, x: Any) -> Any:
    """As autocast does for PyTorch's own products."""
    _require_tensor(name, x)
    kind = x.device.type
    if kind != "meta" and torch.is_autocast_enabled(kind):
        is_eligible = x.is_floating_point() and x.dtype != torch.float64
        return x.to(torch.get_autocast_dtype(kind)) if is_eligible else x
    return x


def _require_tensor(name: str, x: Any) -> None:
    if isinstance(x, Weights):
        raise OperandError(
            "packed weights w are multiplied as linear(x, w), matmul(x, w.T) or matmul(w, x)."
        )
    if not isinstance(x, torch.Tensor):
        raise OperandError(f"{name} is of type {type(x).__name__}, but must be a tensor.")
    if x.layout != torch.strided or x.is_nested:
        raise OperandError(f"{name} is sparse or nested, but must be a dense tensor.")
