"""The ways in which cuBLAS can compute a problem, through its C interfaces."""

import ctypes
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from ctypes import byref, c_int, c_int64, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass
from functools import partial
from math import gcd
from typing import Any

from tuner.engine.benchmarker import Unable
from tuner.gemm.problem import MATRICES, Problem

# The address of each operand's first element, by name.
Addresses = Mapping[str, int]

WORKSPACE_BYTES = 2**27

_DATA_TYPES = {"s": 0, "x": 0, "d": 1, "h": 2, "i8": 3, "c": 4, "z": 5, "i": 10, "b": 14}
_DATA_TYPES |= {"f8": 28, "b8": 29}
_COMPUTE_TYPES, _FP32 = {"d": 70, "z": 70, "i8": 72, "x": 77}, 68
_DEFAULT_ALGORITHM, _NO_NARROW_REDUCTION = -1, 16

# cuBLASLt's attributes, and their values.
_TRANSPOSE_A, _TRANSPOSE_B, _EPILOGUE, _BIAS_POINTER = 3, 4, 7, 8
_SCALE_POINTER_A, _BIAS_TYPE, _SCALE_MODE_A, _VECTOR_SCALES = 17, 26, 31, 3
_BATCH_COUNT, _BATCH_STRIDE = 5, 6
_MAX_WORKSPACE, _REDUCTION_SCHEMES, _ALIGNMENT_OF_A = 1, 3, 5
_ANY_REDUCTION, _WIDE_REDUCTION = 7, 2
_PLAIN, _BIAS, _ACTIVATIONS = 1, 4, {"": 0, "relu": 2, "gelu": 32}
_PROPOSALS, _PROPOSAL_WORDS, _ALGORITHM_WORDS = 8, 12, 8

_IN_PLACE = "a", "b", "d", "d"


@dataclass(frozen=True)
class Way:
    setting: str
    run: Callable[[Addresses], None]  # raises `Unable` if cuBLAS refuses it
    in_place: bool = True  # it takes C from D


class Cublas:
    """Its calls go to one stream."""

    def __init__(self, major_version: str, stream: int, workspace: int) -> None:
        self._classic = ctypes.CDLL(f"libcublas.so.{major_version}")
        self._lt = ctypes.CDLL(f"libcublasLt.so.{major_version}")
        self._stream = c_void_p(stream)
        self._workspace = c_void_p(workspace), c_size_t(WORKSPACE_BYTES)
        self._handle = c_void_p()
        self._call("cublasCreate_v2", byref(self._handle))
        self._call("cublasSetStream_v2", self._handle, self._stream)
        self._call("cublasSetWorkspace_v2", self._handle, *self._workspace)

    @property
    def version(self) -> str:
        self._call("cublasGetVersion_v2", self._handle, byref(number := c_int()))
        return f"{number.value // 10000}.{number.value // 100 % 100}.{number.value % 100}"

    def ways(self, problem: Problem, at: Addresses, resources: ExitStack) -> Iterator[Way]:
        """They need addresses aligned as those given."""
        of = problem.type
        if "R" in of.transposes or of.bias == "column" or of.activation not in _ACTIVATIONS:
            raise Unable("it has no such operation")
        if not of.has_epilogue:
            default = partial(self._default, problem)
            yield Way("default", partial(default, 0))
            if of.precision.narrow_output:
                yield Way("default, wide sums", partial(default, _NO_NARROW_REDUCTION))
        yield from self._proposals(problem, _IN_PLACE, at, resources)
        if problem.beta:
            yield from self._proposals(problem, MATRICES, at, resources)

    def _default(self, p: Problem, math_mode: int, at: Addresses) -> None:
        def matrix(x: str) -> tuple[object, ...]:
            layout, code = p.layout(x), _DATA_TYPES[p.type.precision.of(x).letter]
            return c_void_p(at[x]), code, layout.ld, c_int64(layout.stride)

        alpha, beta = _scalars(p)
        head = self._handle, *map("NTC".index, p.type.transposes), p.m, p.n, p.k, alpha
        tail = _compute_type(p), _DEFAULT_ALGORITHM
        a, b, d = map(matrix, "abd")
        self._call("cublasSetMathMode", self._handle, math_mode)
        if p.batch == 1:
            self._call("cublasGemmEx", *head, *a[:3], *b[:3], beta, *d[:3], *tail)
        else:
            self._call("cublasGemmStridedBatchedEx", *head, *a, *b, beta, *d, p.batch, *tail)

    def _proposals(
        self, p: Problem, names: tuple[str, ...], at: Addresses, resources: ExitStack
    ) -> Iterator[Way]:
        """`names` are the operands that it is given as A, B, C and D."""

        def create(kind: str, *arguments: object, settings: Mapping[int, Any]) -> c_void_p:
            self._call(f"cublasLt{kind}Create", byref(made := c_void_p()), *arguments)
            resources.callback(self._call, f"cublasLt{kind}Destroy", made)
            for key, value in settings.items():
                size = c_size_t(ctypes.sizeof(value))
                self._call(f"cublasLt{kind}SetAttribute", made, key, byref(value), size)
            return made

        of, precision = p.type, p.type.precision
        transposes = (c_int("NTC".index(letter)) for letter in of.transposes)
        settings: dict[int, Any] = dict(zip((_TRANSPOSE_A, _TRANSPOSE_B), transposes, strict=True))
        settings[_EPILOGUE] = c_int(_BIAS * bool(of.bias) | _ACTIVATIONS[of.activation] or _PLAIN)
        if of.bias:
            settings[_BIAS_POINTER] = c_void_p(at["bias"])
        if of.wide_bias:
            settings[_BIAS_TYPE] = c_int(_DATA_TYPES["s"])
        for i, x in enumerate(("scale_a", "scale_b") if of.scaling else ()):
            settings[_SCALE_POINTER_A + i] = c_void_p(at[x])
            if of.scaling == "vector":
                settings[_SCALE_MODE_A + i] = c_int(_VECTOR_SCALES)
        scale_type = _DATA_TYPES[precision.compute.letter]
        operation = create("MatmulDesc", _compute_type(p), scale_type, settings=settings)
        layouts = []
        for x in names:
            each, code = p.layout(x), _DATA_TYPES[precision.of(x).letter]
            shape = c_uint64(each.rows), c_uint64(each.columns), c_int64(each.ld)
            batches = {_BATCH_COUNT: c_int(p.batch), _BATCH_STRIDE: c_int64(each.stride)}
            layouts.append(create("MatrixLayout", code, *shape, settings=batches))

        def multiply(algorithm: Any, at: Addresses) -> None:
            a, b, c, d = ((c_void_p(at[x]), of_x) for x, of_x in zip(names, layouts, strict=True))
            alpha, beta = _scalars(p)
            arguments = operation, alpha, *a, *b, beta, *c, *d, algorithm, *self._workspace
            self._call("cublasLtMatmul", self._handle, *arguments, self._stream)

        algorithms: dict[tuple[int, ...], Any] = {}
        for schemes in (_ANY_REDUCTION, _WIDE_REDUCTION):
            settings = {_ALIGNMENT_OF_A + i: c_int(gcd(at[x], 256)) for i, x in enumerate(names)}
            settings |= {
                _MAX_WORKSPACE: c_size_t(WORKSPACE_BYTES),
                _REDUCTION_SCHEMES: c_int(schemes),
            }
            query = operation, *layouts, create("MatmulPreference", settings=settings), _PROPOSALS
            found, count = (c_uint64 * _PROPOSAL_WORDS * _PROPOSALS)(), c_int()
            # It fails where it has nothing to propose, and then leaves the count at 0.
            self._lt.cublasLtMatmulAlgoGetHeuristic(self._handle, *query, found, byref(count))
            algorithms |= {tuple(each[:_ALGORITHM_WORDS]): each for each in found[: count.value]}
        for number, algorithm in enumerate(algorithms.values(), start=1):
            setting = f"cuBLASLt's proposal {number}" + ", out of place" * ("c" in names)
            yield Way(setting, partial(multiply, algorithm), in_place="c" not in names)

    def _call(self, name: str, *arguments: object) -> None:
        library = self._lt if name.startswith("cublasLt") else self._classic
        if status := getattr(library, name)(*arguments):
            raise Unable(f"{name} gave status {status}")


def _compute_type(problem: Problem) -> int:
    return _COMPUTE_TYPES.get(problem.type.precision.label, _FP32)


def _scalars(problem: Problem) -> list[bytes]:
    number = problem.type.precision.compute.dtype.type
    return [number(x).tobytes() for x in (problem.alpha, problem.beta)]
