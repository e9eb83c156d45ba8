"""Layers with packed weights, and packing those of a model."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch

from tuner.errors import OperandError
from tuner.gemm.packing import BLOCKS
from tuner.library.weights import Weights, pack_weights
from tuner.torch import kernels
from tuner.torch.interception import interception
from tuner.torch.operators import packed_linear
from tuner.torch.panels import Panels
from tuner.torch.shortcut import is_plain_call

_AT_ONCE = 8  # layers that are on the host while they are packed
_PACKED_TYPES = torch.float16, torch.bfloat16, torch.float32


class _Last:
    """A layer's last call that no log took, and its plan. A copy of the layer starts with none."""

    call: tuple[list[Any], Any] = [], None

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return _Last, ()


class PackedLinear(torch.nn.Module):  # type: ignore[misc]
    """`torch.nn.Linear`, with what `tuner.pack_weights` gave. The weights do not learn."""

    def __init__(
        self, weights: Weights, bias: Any = None, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__()
        if not isinstance(weights, Weights) or weights.is_transposed:
            raise OperandError("a PackedLinear takes what tuner.pack_weights gave, not transposed.")
        device = bias.device if device is None and bias is not None else device
        panels = Panels.of(weights, device)
        for name in ("codes", "scales", "offsets"):
            self.register_buffer(name, getattr(panels, name))
        self.format, self.out_features, self.in_features = panels[3:]
        self.bias = (
            bias
            if bias is None or isinstance(bias, torch.nn.Parameter)
            else torch.nn.Parameter(bias)
        )
        self._last = _Last()
        # It follows the model's casts.
        self.register_buffer("_type", torch.empty(0, device=device, dtype=dtype), persistent=False)

    @property
    def weight(self) -> Any:
        """Unpacked anew each time, for code that reads a layer's weights in place of calling it."""
        return self._panels().unpacked(self._type.dtype)

    def forward(self, input: Any) -> Any:
        """Eager decoding waits for the host, so a call that has run before takes the short way."""
        own, bias = self._buffers, self.bias
        if input is not None and type(own["codes"]) is torch.Tensor and is_plain_call(input, bias):
            inputs, call = [input], [input.shape, input.stride(), input.dtype, input.device]
            if bias is not None:
                inputs.append(bias)
                call += bias.shape, bias.stride(), bias.dtype, bias.device
            for each in own["codes"], own["scales"], own["offsets"]:
                if each is not None:  # these are quicker to ask for than its shape and type
                    inputs.append(each)
                    call += each.data_ptr(), each.nbytes
            call += *interception.recordings, *interception.accelerations
            last, plan = self._last.call
            if call != last:
                key = self.format, self.out_features, self.in_features
                if plan := not interception.all_logs() and kernels.plan_for(key, inputs):
                    self._last.call = call, plan
            if plan and (result := plan.run(inputs)) is not None:
                return result
        return packed_linear(input, self._panels(), bias)

    def extra_repr(self) -> str:
        return f"{self.in_features} to {self.out_features}, {self.format}"

    def _panels(self) -> Panels:
        own = self._buffers  # a module takes a microsecond to find each as an attribute
        tensors = own["codes"], own["scales"], own["offsets"]
        return Panels(*tensors, self.format, self.out_features, self.in_features)


def pack_linears(
    model: Any, bits: int = 4, block: int = 32, skip: Collection[str] = ()
) -> list[str]:
    """Replaces a model's `torch.nn.Linear` layers by packed ones, and returns their names.

    Each weight is rounded to the nearest code, with a float16 scale for each block of a row. A
    layer stays if `skip` has its name, if the block does not divide its inputs, or if it has hooks.
    """
    if bits not in (4, 8) or block not in BLOCKS:
        raise OperandError(
            f"bits must be 4 or 8, and block one of {BLOCKS}: not {bits} and {block}."
        )
    if not isinstance(model, torch.nn.Module) or isinstance(model, torch.nn.Linear):
        raise OperandError("pack_linears takes a module that holds layers, such as a Sequential.")
    named = dict(model.named_modules(remove_duplicate=False))
    skip = [skip] if isinstance(skip, str) else skip
    if unknown := [x for x in skip if not isinstance(named.get(x), torch.nn.Linear)]:
        raise OperandError(f"skip has {unknown[0]!r}, which is no Linear layer of the model.")
    chosen = {x: y for x, y in named.items() if x not in skip and _can_be_packed(y, block)}
    layers, packed = list(dict.fromkeys(chosen.values())), {}
    with ThreadPoolExecutor(_AT_ONCE) as threads:
        for start in range(0, len(layers), _AT_ONCE):
            some = layers[start : start + _AT_ONCE]
            rounded = (_rounded(each.weight, bits, block) for each in some)
            futures = [threads.submit(pack_weights, *each, bits=bits) for each in rounded]
            for layer, future in zip(some, futures, strict=True):
                like = layer.weight.device, layer.weight.dtype
                packed[layer] = PackedLinear(future.result(), layer.bias, *like)
    for name, layer in chosen.items():
        model.set_submodule(name, packed[layer].train(layer.training))
    return list(chosen)


def _can_be_packed(layer: Any, block: int) -> bool:
    """A subclass, a hook or a replaced `forward` may do more than multiply."""
    if type(layer) is not torch.nn.Linear or "forward" in vars(layer):
        return False
    weight, has_hooks = layer.weight, layer._forward_hooks or layer._forward_pre_hooks
    is_plain = type(weight) is torch.nn.Parameter and weight.dtype in _PACKED_TYPES
    return (
        is_plain
        and bool(weight.numel())
        and not (has_hooks or weight.is_meta or weight.shape[1] % block)
    )


def _rounded(weight: Any, bits: int, block: int) -> tuple[Any, Any]:
    """Codes and scales. A block's largest magnitude gets the lowest code, which has no opposite."""
    blocks, lowest = weight.detach().float().unflatten(1, (-1, block)), -(2 ** (bits - 1))
    low, high = blocks.aminmax(dim=2, keepdim=True)
    scales = (torch.where(high > -low, high, low) / lowest).half()
    codes = (blocks / scales).nan_to_num_(0).round_().clamp_(lowest, -lowest - 1)
    return codes.flatten(1).to(torch.int8).cpu().numpy(), scales.squeeze(2).cpu().numpy()
