"""Strided arrays, as NumPy has them, and the column-major layouts that they amount to."""

import itertools
import math
from typing import NamedTuple

from tuner.gemm.problem import MAX_SIZE, Layout

Shape = tuple[int, ...]


class View(NamedTuple):
    """Every figure counts elements. As a stack of matrices, its last two axes are theirs."""

    shape: Shape
    strides: Shape
    offset: int = 0

    @classmethod
    def dense(cls, shape: Shape) -> "View":
        """In C order."""
        sizes = [max(size, 1) for size in shape]
        return cls(shape, tuple(math.prod(sizes[i + 1 :]) for i in range(len(shape))))

    @classmethod
    def of(cls, axes: list[tuple[int, int]], offset: int) -> "View":
        return cls(tuple(size for size, _ in axes), tuple(step for _, step in axes), offset)

    @property
    def axes(self) -> list[tuple[int, int]]:
        return list(zip(self.shape, self.strides, strict=True))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def transposed(self) -> "View":
        shape, strides, offset = self
        return View(shape[:-2] + shape[:-3:-1], strides[:-2] + strides[:-3:-1], offset)

    def with_axis(self, at: int) -> "View":
        """With an axis of length 1, which becomes the `at`th from the end."""
        axes = self.axes
        axes.insert(len(axes) + 1 - at, (1, 0))
        return View.of(axes, self.offset)

    def without_axis(self, at: int) -> "View":
        axes = self.axes
        del axes[-at]
        return View.of(axes, self.offset)

    def broadcast(self, shape: Shape) -> "View":
        if shape == self.shape and min(shape, default=2) > 1:
            return self
        axes = [(1, 0)] * (len(shape) - len(self.shape)) + self.axes
        return View(shape, tuple(step if size > 1 else 0 for size, step in axes), self.offset)

    @property
    def is_shared(self) -> bool:
        """Whether every matrix of the stack is the same one."""
        return not any(step for size, step in self.axes[:-2] if size > 1)

    @property
    def first(self) -> "View":
        return View.of(self.axes[-2:], self.offset)

    def stacked(self) -> "View | None":
        """The matrices one above the other, as a single one, if a stride steps through its rows."""
        rows = _merged(self.axes[:-1])
        return View.of([rows, self.axes[-1]], self.offset) if rows else None

    def overlaps(self, other: "View", size_bytes: int, other_size_bytes: int) -> bool:
        """Whether they may share bytes, given that they share a buffer."""
        (low, high), (other_low, other_high) = self._ends(), other._ends()
        return (
            low * size_bytes < other_high * other_size_bytes
            and other_low * other_size_bytes < high * size_bytes
        )

    def _ends(self) -> tuple[int, int]:
        reaches = [(size - 1) * step for size, step in self.axes]
        back, on = sum(min(n, 0) for n in reaches), sum(max(n, 0) for n in reaches)
        return self.offset + back, self.offset + on + 1

    def layout(self) -> Layout | None:
        """As a batch of column-major matrices, if it is one."""
        (rows, columns), (down, across) = self.shape[-2:], self.strides[-2:]
        if 0 in self.shape:
            return Layout(rows, columns, math.prod(self.shape[:-2]), rows, 0, 0)
        ld = across if columns > 1 else rows
        if (rows > 1 and down != 1) or not rows <= ld <= MAX_SIZE:
            return None
        batch = _merged(self.axes[:-2]) if len(self.shape) > 2 else (1, 0)
        if not batch or batch[1] < 0:
            return None
        stride = batch[1] if batch[0] > 1 else ld * columns
        return Layout(rows, columns, batch[0], ld, stride, self.offset)


def _merged(axes: list[tuple[int, int]]) -> tuple[int, int] | None:
    """The length and the stride of one axis that steps through them all, if there is one."""
    long = [(size, step) for size, step in axes if size != 1] or [(1, 0)]
    if any(outer != size * step for (_, outer), (size, step) in itertools.pairwise(long)):
        return None
    return math.prod(size for size, _ in long), long[-1][1]
