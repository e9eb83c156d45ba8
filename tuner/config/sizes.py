"""`ProblemSizes`: named sizes, and Tensile's `Exact` and `Range`."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tuner.config.document import Place
from tuner.config.faults import Faults
from tuner.config.schema import NamedSize, StridedSize
from tuner.config.section import show, spelling, whole
from tuner.errors import InputError, suggest
from tuner.gemm.problem import MATRICES, Problem
from tuner.gemm.problem_type import ProblemType

MAX_PROBLEMS = 100_000

_KINDS = ("Exact", "Range", "MinStride")
_OF_CONVOLUTIONS = ("conv", "padstarta", "padstartb", "padenda", "padendb")
_LEADING = ("ldd", "ldc", "lda", "ldb")


def tensile_order(problem: Problem) -> tuple[int, ...]:
    """The sizes and leading dimensions as Tensile lists them."""
    return tuple(getattr(problem, name) for name in (*_indices(problem.type), *_LEADING))


def _indices(problem_type: ProblemType) -> tuple[str, ...]:
    return ("m", "n", "batch", "k") if problem_type.batched else ("m", "n", "k")


def some_size_has(key: str, items: object) -> bool:
    """Whether a named size, or an `Exact` mapping, has that key."""
    sizes = [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
    sizes += [value for size in sizes for value in size.values() if isinstance(value, dict)]
    return any(str(name).lower() == key for size in sizes for name in size)


def count_sizes(items: object, place: Place) -> int:
    """Without making a problem of any, so that too many are refused at once."""
    total = 0
    for i, item in enumerate(items if isinstance(items, list) else []):
        key, entries = (
            next(iter(item.items()), ("", None)) if isinstance(item, dict) else ("", None)
        )
        if spelling(key, _KINDS) == "Range" and isinstance(entries, list):
            steps = (_steps(each) for each in whole(entries[:8]) if type(each) is not int)
            with suppress(ValueError):  # which reading it reports
                total += math.prod(map(len, steps))
        elif item:
            total += 1
        if total > MAX_PROBLEMS:
            raise place[i].error(
                f"more than the limit of {MAX_PROBLEMS} problems. Use larger steps."
            )
    return total


@dataclass(frozen=True)
class SizeReader:
    """For lists that `count_sizes` has let pass."""

    type: ProblemType
    defaults: Mapping[str, complex]  # alpha, beta and offsets

    def read(self, items: object, place: Place) -> Counter[Problem]:
        """Each distinct problem, with its count of calls. As in Tensile, ranges come first."""
        if not isinstance(items, list) or not any(items):
            raise place.error("ProblemSizes must be a list, such as [{M: 512, N: 512, K: 512}].")
        ranges: Counter[Problem] = Counter()
        exact: Counter[Problem] = Counter()
        with Faults.gathered() as faults:
            for i, item in enumerate(items):
                try:
                    for is_range, problem, count in self._item(item, place[i]):
                        (ranges if is_range else exact)[problem] += count
                except ValueError as error:
                    faults.add(place[i].error(f"{error}."))
                except InputError as error:
                    faults.add(error)
        if not (ranges or exact):
            raise place.error("ProblemSizes lists no size. Add one, such as {M: 64, N: 64, K: 64}.")
        return ranges + exact

    def _item(self, item: object, place: Place) -> Iterator[tuple[bool, Problem, int]]:
        if item is None:
            return
        if not isinstance(item, dict):
            raise ValueError(
                f"{show(item)} is not a size. Write {{M: 128, N: 128, K: 128}} or "
                "Exact: [128, 128, 128]"
            )
        key, value = next(iter(item.items()), (None, None))
        kind, value = spelling(key, _KINDS), whole(_without_pads({key: value}).get(key))
        if kind not in _KINDS:
            if len(item) == 1 and isinstance(value, list | dict):
                raise place.error(f"unknown kind of size {key}. {suggest(key, _KINDS)}")
            named = NamedSize.read(item, place, "this size")
            yield False, self._named(named), named.Count
        elif len(item) > 1:
            raise ValueError(f"{kind} takes no other key beside it. Start each size with a dash")
        elif kind == "Range":
            yield from ((True, self._listed(point), 1) for point in self._range(value))
        elif kind == "Exact" and isinstance(value, dict):
            strided = StridedSize.read(_without_pads(value), place[kind], "Exact")
            yield False, self._strided(strided), strided.count
        elif kind == "Exact":
            yield False, self._listed(self._exact(value)), 1

    def _problem(self, **given: Any) -> Problem:
        problem = Problem.of(self.type, **{**self.defaults, **given})
        if packing := self.type.packing:
            if given.get("lda", problem.k) != problem.k or given.get("offset_a"):
                raise ValueError("packed weights have a layout of their own. Leave out A's")
            if problem.k % (packing.block or 1):
                raise ValueError(
                    f"K is {problem.k}, which BlockSize {packing.block} does not divide"
                )
        return problem

    def _named(self, size: NamedSize) -> Problem:
        if size.Batch != 1 and not self.type.batched:
            raise ValueError(f"Batch is {size.Batch}. Set Batched: true in the problem type")
        if size.Beta and not self.type.use_beta:
            raise ValueError(f"Beta is {size.Beta:g}, but the problem type has UseBeta: false")
        given = size.model_dump(exclude={"Count"}, exclude_none=True)
        return self._problem(**{k.lower().replace("stride", "stride_"): given[k] for k in given})

    def _exact(self, numbers: object) -> list[int]:
        names = [name.upper() for name in _indices(self.type)]
        if not _whole_numbers(numbers, (len(names), len(names) + 4)):
            raise ValueError(
                f"Exact cannot be {show(numbers)}. With Batched: {show(self.type.batched)} it is "
                f"the whole numbers [{', '.join(names)}], then optionally LDD, LDC, LDA and LDB"
                + ". For a batch, set Batched: true in the problem type"
                * (not self.type.batched)
            )
        return numbers  # type: ignore[return-value]

    def _listed(self, numbers: list[int], **given: int) -> Problem:
        """Tensile raises a listed leading dimension that is too small."""
        listed = dict(zip((*_indices(self.type), *_LEADING), numbers, strict=False))
        for x in MATRICES:
            rows, _ = self.type.operands[x].shape(listed["m"], listed["n"], listed["k"])
            listed[f"ld{x}"] = max(listed.get(f"ld{x}", 0), rows)
        return self._problem(**listed | given)

    def _strided(self, size: StridedSize) -> Problem:
        given: dict[str, int] = {}
        for x in MATRICES:
            strides = getattr(size, f"strides{x.upper()}")
            if len(strides) > 2 + self.type.batched or strides[:1] not in ([], [1], [-1]):
                raise ValueError(f"strides{x.upper()} must be [1, leading dimension, batch stride]")
            names = (f"ld{x}", f"stride_{x}")
            given |= {k: v for k, v in zip(names, strides[1:], strict=False) if v != -1}
        return self._listed(self._exact(size.sizes), **given)

    def _range(self, entries: object) -> Iterator[list[int]]:
        needed = len(_indices(self.type))
        if not isinstance(entries, list) or not 1 <= len(entries) <= needed + 4:
            raise ValueError(
                f"Range must list up to {needed} sizes, then up to 4 leading dimensions, such as "
                "[[64, 64, 512], 0, 0]"
            )
        entries = entries + [0] * (needed - len(entries))
        axes = []
        for position, entry in enumerate(entries):
            if type(entry) is not int:
                axes.append(_steps(entry))
            elif 0 <= entry < position:
                axes.append([0])
            else:
                raise ValueError(
                    f"a bare {entry} in a Range copies entry {entry}, which must come earlier. "
                    f"For the size {entry}, write [{entry}]"
                )
        for backwards in itertools.product(*reversed(axes)):  # the first index varies fastest
            point = list(reversed(backwards))
            for position, entry in enumerate(entries):
                if type(entry) is int:
                    point[position] = point[entry]
            yield point


def _without_pads(size: dict[Any, Any]) -> dict[Any, Any]:
    foreign = [key for key in size if str(key).lower() in _OF_CONVOLUTIONS]
    for key in foreign:
        if any(size[key]) if isinstance(size[key], list) else size[key]:
            raise ValueError(f"{key} describes a convolution, and only GEMM is supported")
    return {key: value for key, value in size.items() if key not in foreign}


def _whole_numbers(numbers: object, lengths: tuple[int, ...]) -> bool:
    return (
        isinstance(numbers, list)
        and len(numbers) in lengths
        and all(type(number) is int for number in numbers)
    )


def _steps(entry: Any) -> list[int]:
    if not _whole_numbers(entry, (1, 2, 3, 4)):
        raise ValueError(
            f"{show(entry)} cannot stand in a Range. Write [size], [first, last], "
            "[first, step, last] or [first, step, growth, last]"
        )
    if len(entry) == 1:
        return list(entry)
    first, last = entry[0], entry[-1]
    step = entry[1] if len(entry) > 2 else first
    growth = entry[2] if len(entry) == 4 else 0
    if step < 0 or growth < 0 or step == growth == 0:
        raise ValueError(f"the range {entry} never ends. Give it a step above 0")
    values = [first]
    while values[-1] + step <= last and len(values) <= MAX_PROBLEMS:
        values.append(values[-1] + step)
        step += growth
    return values
