"""NVIDIA's kernels with plain OpenCL in place of their PTX, so that any device can run the rest."""

import re
from dataclasses import replace

_PLAIN = {
    r"(#define \w+_COPIES\(\w*\)).*": r"\1",
    r'__asm__\("mad.*': "at = line + step * DEPTH;",
    r'__asm__ volatile\(".*\[%1\], (\d+); }"\n.*': (
        r"if (wanted) for (int i = 0; i < \1 / sizeof(real); i++) to[i] = from[i];"
    ),
    r'__asm__ volatile\(".*\[%1\], (\d+), p; }"\n.*': (
        r"for (int i = 0; i < \1 / sizeof(input); i++) to[i] = is_inside ? from[i] : 0;"
    ),
    r'__asm__ volatile\(".*@p ld.global.*\n.*': (
        "for (int i = 0; is_inside && i < sizeof(*to) / 4; i++)"
        "to->words[i] = ((global const uint *)from)[i];"
    ),
    r'__asm__\("cvt.rn.bf16.*': "bits = (as_uint(x) + 0x7fff + (as_uint(x) >> 16 & 1)) >> 16;",
    r'__asm__ volatile\("" : .*': "",
    # With no warps, each work-item has a counter of its own.
    r"\(PART_OWNERS / 32\)": "PART_OWNERS",
    r"(?s)uint before = 0;.*?(return before)": (
        r"const uint before = atomic_inc(counters + owner);"
        r"if (before == parts - 1) counters[owner] = 0; \1"
    ),
}


def without_ptx(program):
    source = program.source
    for pattern, plain in _PLAIN.items():
        source = re.sub(pattern, plain, source)
    return replace(program, source=source)


def without_warps(call):
    return replace(call, counters=32 * call.counters)
