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
from tuner.torch.plan import ALIGNMENT_BYTES
from tuner.torch.products import TYPES, Product, dense_spec, product_of, spec

_untuned = Chooser()


def matmul(a: Any, b: Any, bias: Any, precision: str | None) -> Any:
    tensors = {"a": a, "b": b} if bias is None else {"a": a, "b": b, "bias": bias}

    def describe() -> Product:
        _require_alike(tensors)
        specs = {name: spec(x) for name, x in tensors.items()}
        return product_of(specs, Options(precision=precision), a.dtype)

    if not (a.numel() and b.numel()):
        return _without_terms(describe().shape, a, bias)
    if _is_only_recorded(a):
        describe()
        if bias is not None and b.dim() == 2:
            return torch.nn.functional.linear(a, b.mT, bias)
        return (a @ b if bias is None else a @ b + bias).contiguous()
    result = _run(precision, list(tensors.values()), describe)
    if result is None:
        batch = torch.broadcast_shapes(a.shape[:-2], b.shape[:-2])
        a, b = (x.expand(*batch, *x.shape[-2:]) if x.dim() > 2 else x for x in (a, b))
        tensors |= {"a": a, "b": b}
        result = _run_on_copies(precision, tensors, describe)
    return result


def packed_linear(x: Any, bias: Any, *weights: Any) -> Any:
    panels = Panels(*weights)
    given = zip(("a", "bias", "b", *SCALES), (x, bias, *panels[:3]), strict=True)
    tensors = {name: each for name, each in given if each is not None}

    def describe() -> Product:
        plain = {name: each for name, each in tensors.items() if name in ("a", "bias")}
        _require_alike(plain)
        specs = {name: spec(each) for name, each in plain.items()}
        specs["b"] = dense_spec((panels.columns, panels.rows), np.dtype(np.uint8))
        options = Options(packed="b", format=named_format(panels.format))
        product = product_of(specs, options, x.dtype)
        _require_whole(panels, product, x.device)
        return product._replace(inputs=tuple(tensors))

    if not (x.numel() and panels.rows):
        return _without_terms(describe().shape, x, bias)
    if panels.rows == 1 and bias is not None:  # a kernel would want it repeated for each token
        _require_alike({"a": x, "bias": bias})
        return packed_linear(x, None, *weights).add_(bias)
    if _is_only_recorded(x):
        product = describe()
        for log in interception.all_logs():
            log.count(product.ways[0].problem, lambda: product.ways[0].problem)
        result = _without_terms(product.shape, x, bias)
        # The form that works in place is not intercepted, so it is not logged as well.
        rows = result.view(-1, panels.rows)
        rows.addmm_(x.reshape(-1, panels.columns), panels.unpacked(x.dtype).mT)
        return result
    result = _run(panels[3:], list(tensors.values()), describe)
    return _run_on_copies(panels[3:], tensors, describe) if result is None else result


def _run(options: Hashable, inputs: Sequence[Any], describe: Callable[[], Product]) -> Any:
    """None if the kernels cannot read some input where it lies."""
    signature = options, *[(x.shape, x.stride(), x.dtype, x.device) for x in inputs]
    accelerations = interception.accelerations[-1:]
    chooser = accelerations[0].chooser if accelerations else _untuned
    if not (plan := chooser.plans.get(signature)):
        product = describe()
        device = devices.device_of(inputs[0].device)
        if product.needs_copies:
            return None
        plan = chooser.add(signature, device, product)
    if (result := plan.run(inputs)) is not None:
        for log in interception.all_logs():
            log.count(None, plan)
    return result


def _run_on_copies(
    options: Hashable, tensors: dict[str, Any], describe: Callable[[], Product]
) -> Any:
    """It replaces the tensors, which `describe` reads."""
    for name, x in tensors.items():
        is_dense = x.is_contiguous() or (x.dim() == 2 and name == "b" and x.mT.is_contiguous())
        if not is_dense or x.data_ptr() % ALIGNMENT_BYTES:
            tensors[name] = x.clone(memory_format=torch.contiguous_format)
    result = _run(options, list(tensors.values()), describe)
    assert result is not None
    return result


def _is_only_recorded(x: Any) -> bool:
    """So that a model can be recorded on a machine that has no device for it."""
    return bool(interception.recordings) and x.device.type != devices.backend.device_type


def _without_terms(shape: Sequence[int], like: Any, bias: Any) -> Any:
    zeros = like.new_zeros(shape)
    return zeros if bias is None else zeros.add_(bias)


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
