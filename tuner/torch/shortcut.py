"""Telling when the dispatcher would do nothing but call an operator's kernel.

Its round trip through C++ takes longer than all the rest of a small product does.
"""

from typing import Any

import torch
from torch._C import DispatchKey, DispatchKeySet, _dispatch_keys, _dispatch_tls_local_include_set

from tuner.torch import devices

_PLAIN_TYPES = torch.Tensor, torch.nn.Parameter


def _plain_keys() -> int:
    """Subclasses, modes, transforms, tracing, lazy negation and other layouts each add another."""
    names, bits = ["BackendSelect", "ADInplaceOrView"], 0
    for key in "CPU", devices.backend.dispatch_key:
        names += key, f"Autograd{key}", f"Autocast{key}"
    for name in names:
        bits |= DispatchKeySet(getattr(DispatchKey, name)).raw_repr()
    return bits


_OTHER_KEYS = ~_plain_keys()


def is_plain_call(*tensors: Any) -> bool:
    """Some may be None."""
    if torch.compiler.is_compiling() or torch._C._is_torch_function_mode_enabled():
        return False
    keys, records_gradients = _dispatch_tls_local_include_set().raw_repr(), torch.is_grad_enabled()
    for x in tensors:
        if x is not None:
            if type(x) not in _PLAIN_TYPES or (records_gradients and x.requires_grad):
                return False
            keys |= _dispatch_keys(x).raw_repr()
    return not (keys & _OTHER_KEYS or torch._C._is_any_autocast_enabled())
