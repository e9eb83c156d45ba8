"""What our operators do with real tensors."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
import torch

from tuner.errors import OperandError
from tuner.library.request import SCALES, Options
from tuner.torch import devices
from tuner.torch.choosing import Chooser
from tuner.torch.interception import interception
from tuner.torch.panels import Panels, named_format
from tuner.torch.plan import ALIGNMENT_BYTES, Plan
from tuner.torch.products import TYPES, Product, dense_spec, product_of, spec
from tuner.torch.untraced import untraced

_untuned = Chooser()


@untraced
def matmul(a: Any, b: Any, precision: str | None = None) -> Any:
    result = run(key := ("matmul", precision), (a, b))
    return _plain(key, a, b, None) if result is None else result


@untraced
def linear(x: Any, weight: Any, bias: Any = None, precision: str | None = None) -> Any:
    inputs = (x, weight) if bias is None else (x, weight, bias)
    if (result := run(key := ("linear", precision), inputs)) is not None:
        return result
    _require_layer(weight.shape, bias)
    return _plain(key, x, weight, bias)


@untraced
def packed_linear(x: Any, bias: Any, *panels: Any) -> Any:
    result = run(panels[3:], [each for each in (x, bias, *panels[:3]) if each is not None])
    return _packed(x, bias, Panels(*panels)) if result is None else result


def run(key: Hashable, inputs: Sequence[Any], describe: Callable[[], Product] | None = None) -> Any:
    """None if an input cannot be read where it lies, or if a new call is not described."""
    if not (plan := plan_for(key, inputs, describe)):
        return None
    if (result := plan.run(inputs)) is not None:
        for log in interception.all_logs():
            log.count(None, plan)
    return result


def plan_for(
    key: Hashable, inputs: Sequence[Any], describe: Callable[[], Product] | None = None
) -> Plan | None:
    signature = [key]
    for x in inputs:
        signature += x.shape, x.stride(), x.dtype, x.device
    accelerations = interception.accelerations[-1:]
    chooser = accelerations[0].chooser if accelerations else _untuned
    if not (plan := chooser.plans.get(tuple(signature))):
        if not describe or (product := describe()).needs_copies:
            return None
        plan = chooser.add(tuple(signature), devices.device_of(inputs[0].device), product)
    return plan


def _plain(key: tuple[str, str | None], a: Any, b: Any, bias: Any) -> Any:
    """With a layer's weights as `b`, it multiplies by their transpose."""
    tensors = {"a": a, "b": b} if bias is None else {"a": a, "b": b, "bias": bias}
    is_layer, options = key[0] == "linear", Options(precision=key[1])

    def describe() -> Product:
        specs = {name: spec(x.mT if is_layer and name == "b" else x) for name, x in tensors.items()}
        return product_of(specs, options, a.dtype)

    _require_alike(tensors)
    if not (a.numel() and b.numel()):
        return _without_terms(describe().shape, a, bias)
    if _is_only_recorded(a):
        describe()
        return (torch.nn.functional.linear(a, b, bias) if is_layer else a @ b).contiguous()
    if (result := run(key, list(tensors.values()), describe)) is not None:
        return result
    batch = torch.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    for name in "ab":
        if (x := tensors[name]).dim() > 2:
            tensors[name] = x.expand(*batch, *x.shape[-2:])
    return _run_on_copies(key, tensors, describe)


def _packed(x: Any, bias: Any, panels: Panels) -> Any:
    given = zip(("a", "bias", "b", *SCALES), (x, bias, *panels[:3]), strict=True)
    tensors = {name: each for name, each in given if each is not None}
    plain = {"a": x} if bias is None else {"a": x, "bias": bias}

    def describe() -> Product:
        specs = {name: spec(each) for name, each in tensors.items() if name in plain}
        specs["b"] = dense_spec((panels.columns, panels.rows), np.dtype(np.uint8))
        product = product_of(
            specs, Options(packed="b", format=named_format(panels.format)), x.dtype
        )
        _require_whole(panels, product, x.device)
        return product._replace(inputs=tuple(tensors))

    _require_layer((panels.rows, panels.columns), bias)
    _require_alike(plain)
    if not (x.numel() and panels.rows):
        return _without_terms(describe().shape, x, bias)
    if panels.rows == 1 and bias is not None:  # a kernel would want it repeated for each token
        return packed_linear(x, None, *panels).add_(bias)
    if _is_only_recorded(x):
        problem = (product := describe()).ways[0].problem
        for log in interception.all_logs():
            log.count(problem, lambda: problem)
        result = _without_terms(product.shape, x, bias)
        # The form that works in place is not intercepted, so it is not logged as well.
        rows = result.view(-1, panels.rows)
        rows.addmm_(x.reshape(-1, panels.columns), panels.unpacked(x.dtype).mT)
        return result
    result = run(panels[3:], list(tensors.values()), describe)
    return _run_on_copies(panels[3:], tensors, describe) if result is None else result


def _run_on_copies(key: Hashable, tensors: dict[str, Any], describe: Callable[[], Product]) -> Any:
    """It replaces the tensors, which `describe` reads."""
    for name, x in tensors.items():
        is_dense = x.is_contiguous() or (x.dim() == 2 and name == "b" and x.mT.is_contiguous())
        if not is_dense or x.data_ptr() % ALIGNMENT_BYTES:
            tensors[name] = x.clone(memory_format=torch.contiguous_format)
    result = run(key, list(tensors.values()), describe)
    assert result is not None
    return result


def _is_only_recorded(x: Any) -> bool:
    """So that a model can be recorded on a machine that has no device for it."""
    return bool(interception.recordings) and x.device.type != devices.backend.device_type


def _without_terms(shape: Sequence[int], like: Any, bias: Any) -> Any:
    zeros = like.new_zeros(shape)
    return zeros if bias is None else zeros.add_(bias)


def _require_layer(shape: tuple[int, ...], bias: Any) -> None:
    if len(shape) != 2:
        raise OperandError(f"the weights have shape {tuple(shape)}, but must be a matrix.")
    if bias is not None and bias.shape != shape[:1]:
        raise OperandError(f"bias has shape {tuple(bias.shape)}, but must have ({shape[0]},).")


def _require_alike(tensors: dict[str, Any]) -> None:
    first, *others = tensors.values()
    if first.dtype not in TYPES:
        names = ", ".join(map(str, TYPES))
        raise OperandError(f"the input is {first.dtype}, but must be one of {names}.")
    for each in others:
        if (each.dtype, each.device) != (first.dtype, first.device):
            raise OperandError(
                f"one tensor is {first.dtype} on {first.device}, but another is {each.dtype} on "
                f"{each.device}. Convert it with .to()."
            )


def _require_whole(panels: Panels, product: Product, device: Any) -> None:
    """A kernel would read past the end of a tensor that is too short."""
    problem = product.ways[0].problem
    for name, tensor in zip(("a", "scales", "offsets"), panels[:3], strict=True):
        operand = problem.type.operands.get(name)
        size = operand.data_type.size_bytes * problem.layout(name).span if operand else None
        if tensor is not None and tensor.device != device:
            raise OperandError(f"the input is on {device}, but the weights are on {tensor.device}.")
        given = None if tensor is None else (tensor.shape, tensor.dtype, tensor.is_contiguous())
        if not problem.is_empty and given != (
            None if size is None else ((size,), torch.uint8, True)
        ):
            raise OperandError(
                f"these are not the tensors of {panels.rows}x{panels.columns} weights in the "
                f"format {panels.format}."
            )
