"""Rules for a winner on its problem."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tuner.analysis.advice.edges import edges
from tuner.analysis.advice.registry import Finding, Registry, Severity
from tuner.analysis.ceilings import Ceilings
from tuner.families.base import Solution
from tuner.gemm.problem import PIECE_BYTES, Problem, round_up
from tuner.reporting.trial import Trial
from tuner.targets.device import DeviceInfo

GEMM_RULES = Registry()

_NOTABLE_LOSS = 0.1


@dataclass(frozen=True)
class Product:
    problem: Problem
    solution: Solution
    time_us: float
    device: DeviceInfo
    kernels: Sequence[str] = ()  # that it launched
    ceilings: Ceilings | None = None
    trials: Sequence[Trial] = ()  # on this problem
    free_clock_mhz: float | None = None  # the run's highest that nothing held down

    @property
    def least_us(self) -> dict[str, float]:
        """What each limit alone would allow."""
        return self.ceilings.least_us(self.problem, len(self.kernels)) if self.ceilings else {}

    @property
    def limit(self) -> str | None:
        return max(self.least_us, key=self.least_us.__getitem__, default=None)

    def severity(self, *limits: str) -> Severity:
        """Of a fault that costs time only under those limits."""
        return "warning" if self.limit in (None, *limits) else "note"


@GEMM_RULES.on(Product)
def bound(product: Product) -> Finding | None:
    """Whether memory, arithmetic or launching limits it, by ceilings measured on the device."""
    if not (product.ceilings and (limit := product.limit)):
        return None
    at, problem, time_us = product.ceilings, product.problem, product.time_us
    reached = product.least_us[limit] / time_us
    share, rest = f"{reached:.0%}", " That is the nearest ceiling, but a far one." * (reached < 0.5)
    message = {
        "arithmetic": f"Bound by arithmetic: {problem.flops / time_us / 1e3:,.1f} GFLOP/s is "
        f"{share} of the {at.gflops:,.1f} that the device reaches in this type.",
        "memory": f"Bound by memory: {problem.bytes_moved / time_us / 1e3:,.1f} GB/s is {share} of "
        f"the {at.gbytes_per_s:,.1f} at which the device reads that much. A narrower type, or more "
        "columns for each call, moves less for each result.",
        "launch": f"Bound by launch cost: launching empty kernels takes {share} of its "
        f"{time_us:,.1f} us. Batch several products into one call.",
    }[limit]
    return "note", message + rest


@GEMM_RULES.on(Product)
def partial_tiles(product: Product) -> Finding | None:
    """A tenth or more of the arithmetic falls outside D, in tiles that overhang its edges."""
    problem, solution = product.problem, product.solution
    if not (problem.flops and (tile := solution.family.min_tile(solution.design))):
        return None
    m, n = map(round_up, (problem.m, problem.n), tile)
    if (waste := 1 - problem.m * problem.n / (m * n)) < _NOTABLE_LOSS:
        return None
    return product.severity("arithmetic"), (
        f"{waste:.0%} of the arithmetic is wasted: tiles of {tile[0]}x{tile[1]} cover {m}x{n} for "
        f"a D of {problem.m}x{problem.n}. Sizes up to that take no more tiles."
    )


@GEMM_RULES.on(Product)
def last_wave(product: Product) -> Finding | None:
    """The compute units idle for a tenth or more of the time, for want of tiles at the end."""
    solution, units = product.solution, product.device.compute_units
    idle = 1 - solution.family.wave_efficiency(solution.design, product.problem)
    if idle < _NOTABLE_LOSS or not product.problem.flops:
        return None
    work_units = solution.work_units(product.problem)
    known = {each.name for each in solution.family.parameters}
    remedy = "TailSplit, GlobalSplitU or another tile" if "TailSplit" in known else "Another tile"
    return product.severity("arithmetic", "memory"), (
        f"The compute units idle for about {idle:.0%} of the time: there are {units} of them, and "
        f"{work_units:,} piece{'s' * (work_units > 1)} of work. {remedy} may spread it better."
    )


@GEMM_RULES.on(Product)
def misaligned_leading_dimension(product: Product) -> Finding | None:
    """Columns that do not start on 16-byte boundaries, with the padding that would mend them."""
    problem, paddings = product.problem, list[str]()
    operands = problem.type.operands
    for x in [x for x in problem.used if operands[x].is_strided]:
        at, step = problem.layout(x), 8 * PIECE_BYTES // operands[x].data_type.bits
        ld = round_up(at.ld, step) if at.columns > 1 else at.ld
        # A stride that held a whole matrix must hold the padded one.
        stride = max(at.stride, ld * at.columns) if at.stride >= at.ld * at.columns else at.stride
        figures = {
            "LD": (at.ld, ld),
            "Stride": (at.stride, round_up(stride, step) if at.batch > 1 else at.stride),
            "BufferOffset": (at.offset, round_up(at.offset, step)),
        }
        paddings += (
            f"{name}{x.upper()} from {old} to {new}"
            for name, (old, new) in figures.items()
            if old != new and at.rows > step
        )
    if not paddings:
        return None
    is_repacked = "repack" in product.kernels and not problem.type.precision.tf32x3
    cost = "each call repacks its inputs first" if is_repacked else "they move in narrow pieces"
    return "note" if product.device.kind == "cpu" else product.severity("arithmetic", "memory"), (
        f"Columns do not start on {PIECE_BYTES}-byte boundaries, so {cost}. "
        f"Pad {', '.join(paddings)}."
    )


@GEMM_RULES.on(Product)
def throttling(product: Product) -> Finding | None:
    """The clock was held down during the winner's sustained run."""
    own = [t for t in product.trials if t.solution == product.solution.name and t.throttle]
    if not own or (last := own[-1]).throttle == "none":
        return None
    readings = {"MHz": last.clock_mhz, "W": last.power_w, "deg C": last.temperature_c}
    known = ", ".join(f"{value:,.0f} {unit}" for unit, value in readings.items() if value)
    cause = f"{' and '.join(last.throttle.split())}{f' ({known})' * bool(known)}"
    if (last.clock_mhz or 0) >= (product.free_clock_mhz or math.inf):
        return "note", f"Under sustained load it met {cause}, but kept the clock of the others."
    return "warning", (
        f"Under sustained load the clock was held down by {cause}. A long series of calls may be "
        "slower than the recorded time, which is that of a short one."
    )


@GEMM_RULES.on(Product)
def edge_of_range(product: Product) -> Finding | None:
    """The winner has the largest or smallest value tried of a parameter, and gained by it."""
    found = list(edges(product.solution, product.problem, product.device, product.trials))
    if not (found and product.problem.flops):
        return None
    tries = "; ".join(f"{name} {value} (try {beyond})" for name, value, beyond in found)
    return (
        "note",
        f"The winner is at the edge of what was tried, so better may lie beyond: {tries}.",
    )
