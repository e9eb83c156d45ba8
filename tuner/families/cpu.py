"""What the families for CPU devices share: their tiles, and a rough model of a core."""

from math import gcd

from tuner.families.base import Design, Parameter, given
from tuner.gemm.datatypes import Precision
from tuner.gemm.problem import ceil_div
from tuner.targets.target import Target

REGISTER_TILE = Parameter(
    "RegisterTile",
    (-1, -1),
    range(1, 129),
    automatic=True,
    searched=(1, 2, 3, 4, 5, 6, 8, 12, 14, 16, 24, 32, 48, 64, 96, 128),
)
SIMD_WIDTH = Parameter("SimdWidth", -1, (1, 2, 4, 8, 16), automatic=True)

# For a budget's spare time.
CACHE_SIDES = 1, 2, 4, 8, 16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048, 4096

LINE_BYTES = 64

# The model's figures are cycles of one core, fitted to an x86 server's times.
LAUNCH_CYCLES = 3000  # and as much again if it wakes other cores
MEMORY_CYCLES = 0.1  # for a byte
COPY_CYCLES, TRANSPOSE_CYCLES = 0.7, 1.4  # to pack an element
_PRODUCT_CYCLES, _LOAD_CYCLES, _LATENCY_CYCLES = 0.5, 0.5, 4.0
_HIDDEN_LOAD_CYCLES = 0.25  # a load costs a little even where it hides behind the products


class CpuDesign(Design):
    register_tile: tuple[int, int] = given("RegisterTile")
    cache_tile: tuple[int, int] = given("CacheTile")
    depth: int = given("CacheDepth")
    simd_width: int = given("SimdWidth")

    def registers_for(self, elements: int) -> int:
        """The vector registers that so many accumulators fill."""
        size = self.type.precision.compute.bytes_for(elements)
        return ceil_div(size, max(self.target.vector_bytes, 16))


def lanes(precision: Precision, target: Target) -> int:
    """How many accumulators a vector register holds."""
    return gcd(64, max(target.vector_bytes, 16)) // precision.compute.size_bytes


def register_count(target: Target) -> int:
    """AVX and AVX2 have 16 vector registers. AVX-512 and 64-bit Arm have 32."""
    return 16 if target.vector_bytes == 32 else 32


def too_many_registers(needed: int, target: Target) -> str | None:
    if needed > (limit := register_count(target)):
        return f"needs {needed} vector registers; the CPU has at most {limit}"
    return None


def step_cycles(products: int, loads: int) -> float:
    """Of an inner loop's step. With few multiply-adds, it waits for each one's latency."""
    busiest = max(products * _PRODUCT_CYCLES, loads * _LOAD_CYCLES, _LATENCY_CYCLES)
    return busiest + loads * _HIDDEN_LOAD_CYCLES
