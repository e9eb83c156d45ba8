"""Seeded shapes of the classes that real work falls into, with cold caches, against cuBLAS."""

import itertools
import math

TRANSPOSES = "NN", "NT", "TN", "TT"


def _spread(rng, low, high, unit=1):
    """Evenly by its logarithm."""
    return unit * max(round(math.exp(rng.uniform(math.log(low), math.log(high))) / unit), 1)


def sixteen_bits(rng, low_us, high_us):
    """Aligned shapes whose calls should take that long on a Hopper, in each transpose in turn."""
    for number in itertools.count():
        while True:
            m, n, k = (_spread(rng, 128, 20_000, rng.choice([8, 64, 256])) for _ in range(3))
            time_us = 4 + max(2 * m * n * k / 650e6, 2 * (m * k + n * k + m * n) / 3.5e6)
            if low_us < time_us < high_us:
                break
        yield ("half", "bfloat16")[number // 4 % 2], TRANSPOSES[number % 4], (m, n, k)
