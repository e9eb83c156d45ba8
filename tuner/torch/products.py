"""A product of tensors, as the column-major problems that it can be put as."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import torch

from tuner.errors import OperandError
from tuner.gemm.datatypes import BF16, F16, F32, F64
from tuner.gemm.problem import Problem
from tuner.library.arrangement import Arrangement, arrangements
from tuner.library.borrowing import general
from tuner.library.request import ArraySpec, Options, Request
from tuner.library.views import Shape, View

TYPES = {torch.float16: F16, torch.bfloat16: BF16, torch.float32: F32, torch.float64: F64}

# PyTorch's dense products all come down to these. Each has its factors' number of axes.
OPERATORS = {"mm": 2, "addmm": 2, "bmm": 3, "baddbmm": 3}


class Product(NamedTuple):
    inputs: tuple[str, ...]  # the library's names for the call's tensors, in their order
    shape: Shape  # of the result
    dtype: Any
    ways: list[Arrangement]  # the most natural first

    @property
    def needs_copies(self) -> bool:
        return any(each.copy for each in self.ways[0].placements.values())


def spec(tensor: Any) -> ArraySpec:
    """A kernel is given the address of its first element, so it has no offset."""
    strides = tuple(step * tensor.itemsize for step in tensor.stride())
    return ArraySpec(tuple(tensor.shape), strides, 0, TYPES[tensor.dtype].dtype)


def dense_spec(shape: Shape, dtype: np.dtype[Any]) -> ArraySpec:
    return ArraySpec(shape, tuple(n * dtype.itemsize for n in View.dense(shape).strides), 0, dtype)


def product_of(specs: Mapping[str, ArraySpec], options: Options, dtype: Any) -> Product:
    """With no out among them, the result is contiguous. Raises `OperandError`."""
    request = Request.of(specs, options)
    shape = request.result(View.dense(request.shape)).shape
    if "out" not in specs:
        request = Request.of({**specs, "out": dense_spec(shape, TYPES[dtype].dtype)}, options)
    inputs = tuple(name for name in specs if name != "out")
    return Product(inputs, shape, dtype, arrangements(request, (), any_order=False))


class Call(NamedTuple):
    """Of one of the `OPERATORS`."""

    operator: str
    tensors: Sequence[Any]  # the one that is added, if any, then the factors
    out: Any = None
    alpha: complex = 1
    beta: complex = 1

    def product(self, precision: str | None = None) -> Product | None:
        """None if the call is empty, has no kernel's type, or is one that PyTorch would refuse."""
        *added, a, b = self.tensors
        every = [*self.tensors, *[self.out] * (self.out is not None)]
        if not (
            a.dtype in TYPES
            and all((x.dtype, x.device) == (a.dtype, a.device) and x.numel() for x in every)
            and a.dim() == b.dim() == OPERATORS[self.operator]
            and a.shape[:-2] == b.shape[:-2]
        ):
            return None
        # A vector that is added as it is can be a bias, which costs less than C does.
        readings = [("bias", 0)] * (self.beta == 1) + [("c", self.beta)] if added else [("", 0)]
        for name, beta in readings:
            names = filter(None, (name, "a", "b", "out"))
            specs = dict(zip(names, map(spec, every), strict=False))
            with suppress(OperandError):
                return product_of(specs, Options(self.alpha, beta, None, precision), a.dtype)
        return None

    def problem(self) -> Problem | None:
        return product.ways[0].problem if (product := self.product()) else None


def operator_of(problem: Problem) -> str:
    adds = problem.beta or problem.type.bias
    return ("baddbmm" if adds else "bmm") if problem.batch > 1 else "addmm" if adds else "mm"


def identity(problem: Problem) -> Hashable:
    """Problems with the same one take the same time."""
    layouts = [problem.layout(x) for x in problem.used]
    steps = [(at.ld, at.stride * (problem.batch > 1)) for at in layouts]
    return general(problem.type), problem.sizes, problem.used, *steps
