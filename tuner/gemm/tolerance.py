"""The verdict on an output."""

from dataclasses import dataclass, field

import numpy as np

from tuner.gemm.bounds import DataKind, error_bound, flushing_error, output_slack
from tuner.gemm.buffers import largest, matrices, sentinel
from tuner.gemm.datatypes import Array
from tuner.gemm.problem import Problem


@dataclass(frozen=True)
class Verdict:
    """The largest error in D, the bound on it, and what is wrong, if anything is."""

    error: float
    bound: float
    fault: str | None = None


@dataclass(frozen=True)
class Tolerance:
    """What a problem's output is held to, on one kind of data, in buffers with guard bands."""

    problem: Problem
    kind: DataKind
    guard: int
    truncates: bool = field(default=False, kw_only=True)  # as for `error_bound`
    flushes_halves: bool = field(default=False, kw_only=True)  # on the device's tensor cores

    @property
    def bound(self) -> float:
        bound = error_bound(self.problem, self.kind, self.truncates)
        is_flushed = self.truncates and self.flushes_halves
        return bound + flushing_error(self.problem, self.kind) if is_flushed else bound

    @property
    def slack(self) -> float:
        return output_slack(self.problem, self.kind)

    def errors(self, got: Array, want: Array) -> Array:
        """Beyond the slack. That of a complex number is the larger of its parts'."""
        precision = self.problem.type.precision
        if precision.output.is_integer:
            return np.abs(got.astype(np.float64) - want)
        with np.errstate(all="ignore"):
            if precision.narrow_output:
                top = largest(precision.output)  # past it, infinity is right
                got, want = (np.clip(x.astype(want.dtype), -top, top) for x in (got, want))
            errors: Array = np.abs(got.real - want.real)
            if precision.is_complex:
                errors = np.maximum(errors, np.abs(got.imag - want.imag))
            return errors - self.slack * np.abs(want) if self.slack else errors

    def compare(self, d: Array, expected: Array) -> Verdict:
        """Both are whole buffers."""
        layout, output = self.problem.layout("d"), self.problem.type.precision.output
        got, want = (matrices(flat, layout, self.guard) for flat in (d, expected))
        errors = self.errors(got, want)
        error = float(errors.max(initial=0))
        if not error <= self.bound:
            bad = ~(errors <= self.bound)
            batch, row, column = at = np.unravel_index(np.argmax(bad), bad.shape)
            where = f"D[{row}, {column}]" + (f" of batch {batch}" if layout.batch > 1 else "")
            unread = "C when beta is 0, and padding" if not self.problem.beta else "padding"
            clue = f". What must not be read is NaN: {unread}" if np.isnan(error) else ""
            return Verdict(
                float("inf") if np.isnan(error) else error,
                self.bound,
                f"{np.count_nonzero(bad)} of {bad.size} elements are wrong or unwritten: "
                f"{where} is {got[at]!s}, not {want[at]!s} within {self.bound:.3g}{clue}",
            )
        stray = d != np.array(sentinel(output), d.dtype)
        matrices(stray, layout, self.guard)[...] = False
        if stray.any():
            first = int(np.argmax(stray)) - self.guard
            return Verdict(
                error, self.bound, f"wrote outside D, first at element {first} of its buffer"
            )
        return Verdict(error, self.bound)
