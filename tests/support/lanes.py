"""Stand-ins for matrix instructions, so that a CPU driver can run the kernels that use them.

The lanes exchange their elements through local memory. Each layout is written as its vendor gives
it, and takes nothing from the targets' tables:

- AMD's, in the Matrix Instruction Calculator, whose output they were once compared with;
- Intel's, in the extension cl_intel_subgroup_matrix_multiply_accumulate;
- NVIDIA's, in the PTX ISA.
"""

import random
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tests.support.kernels import assert_exact, random_fusion, random_problem, random_solution
from tuner.device.program import Program
from tuner.gemm.problem import Problem
from tuner.resources import _templates

_templates().loader.searchpath.append(str(Path(__file__).parent))

# Of a work-item. Each has code of its own, and PoCL takes many seconds to build more.
_MOST_COLUMNS = 16

Place = Callable[[int, int], tuple[int, int]]  # a lane, and a place among that lane's elements


class Layout(NamedTuple):
    a: Place  # of A[i][k]
    b: Place  # of B[k][j], given j and k
    d: Place  # of D[i][j]
    copies_apart: int = 0  # lanes, if each half of the sub-group has its own copy of A and B


def _mfma(side, depth, bits):
    each = side * depth // 64

    def operand(i, k):
        return side * (k // each) + i, k % each

    if bits == 64:
        return Layout(operand, operand, lambda i, j: (16 * (i % 4) + j, i // 4))
    if side == 16:
        return Layout(operand, operand, lambda i, j: (16 * (i // 4) + j, i % 4))
    return Layout(operand, operand, lambda i, j: (32 * (i // 4) % 64 + j, 4 * (i // 8) + i % 4))


def _wmma(is_rdna_4, bits):
    def operand(i, k):
        if not is_rdna_4:
            return i, k
        if bits == 8:
            return 16 * (k // 8) + i, k % 8
        return 16 * (k // 4 % 2) + i, 4 * (k // 8) + k % 4

    if is_rdna_4:
        return Layout(operand, operand, lambda i, j: (16 * (i // 8) + j, i % 8))
    return Layout(operand, operand, lambda i, j: (16 * i % 32 + j, i // 2), 16)


def _dpas(lanes, depth):
    each = depth // lanes
    return Layout(
        lambda i, k: (k // each, i * each + k % each), lambda j, k: (j, k), lambda i, j: (j, i)
    )


def _mma(m, bits):
    each = max(32 // bits, 1)  # in a register

    def a(i, k):
        return i % 8 * 4 + k // each % 4, (k // each // 4 * (m // 8) + i // 8) * each + k % each

    def b(j, k):
        return j * 4 + k // each % 4, k // each // 4 * each + k % each

    return Layout(a, b, lambda i, j: (i % 8 * 4 + j // 2, i // 8 * 2 + j % 2))


def _shape_and_layout(name, bits, lanes):
    numbers = [int(n) for n in re.findall(r"(?<=[_xmnk])\d+", name)]
    if name.startswith("mfma"):
        return numbers[:3], _mfma(numbers[0], numbers[2], bits)
    if name.startswith("wmma"):
        return numbers[:3], _wmma(name.endswith("gfx12"), bits)
    if name.startswith("intel"):
        return (8, lanes, numbers[-1]), _dpas(lanes, numbers[-1])
    return numbers[:3], _mma(numbers[0], bits)


_WIDENED = {
    "half": "vload_half(i, (const half *)x)",
    "bfloat16": "as_float((uint)x[i] << 16)",
    "xfloat32": "as_float(as_uint(x[i]) & 0xffffe000)",
}


def _functions(instruction, lanes, threads):
    name, of = instruction.mnemonic, instruction.input
    values = {"depth": 32 // of.bits, "is_dot": "dot" in name, "parameters": "a, b, d, ..."}
    values |= {"held_a": values["depth"], "held_b": values["depth"], "required": 1}
    if not values["is_dot"]:
        (m, n, depth), layout = _shape_and_layout(name, of.bits, lanes)
        tables = {}
        for x, rows, place in ("a", m, layout.a), ("b", n, layout.b):
            places = [place(i, k) for i in range(rows) for k in range(depth)]
            held = values[f"held_{x}"] = 1 + max(at for _, at in places)
            tables[f"PLACE_{x.upper()}"] = [lane * held + at for lane, at in places]
        outputs = sorted(((i, j) for i in range(m) for j in range(n)), key=lambda x: layout.d(*x))
        tables["ROW_D"], tables["COLUMN_D"] = zip(*outputs, strict=True)
        values |= {"tables": tables, "depth": depth, "held_d": m * n // lanes}
        values |= {"apart": layout.copies_apart}
    if "iu8" in name:
        values["parameters"] = "signed_a, a, signed_b, b, d, clamp"
        values["required"] = "signed_a && signed_b && !clamp"
    prefix = "" if name.startswith(("intel", "dot")) else "__builtin_amdgcn_"
    template = _templates().get_template("lanes.cl.j2")
    return template.render(
        values,
        built_in=prefix + name if instruction.layout else "",
        stored=of.c_name,
        sum=instruction.accumulator.c_name,
        widened=_WIDENED.get(of.name, "x[i]"),
        lanes=lanes,
        threads=threads,
    )


def _with_exchange(source):
    """Only a kernel can declare local memory, so it hands that down to all that it calls."""
    names = "|".join(re.findall(r"INLINE void (\w+)\(", source))
    source = re.sub(rf"(?<!void )\b({names})\(", r"\1(exchange, ", source)
    source = re.sub(r"(INLINE void \w+\()", r"\1local Exchange *exchange, ", source)
    return re.sub(r"(void (gemm|repack\w*)\(.*\{)", r"\1 local Exchange exchange[1];", source)


def with_stand_ins(solution):
    """Its program in plain OpenCL C: assembly is replaced, and built-in functions are defined."""
    design = solution.design
    if not design.instruction.layout:
        solution = solution.on(replace(solution.target, macros="lanes"))
    source = solution.program().source
    source = re.sub(r".*cl_khr_fp16 : enable|intel_reqd_sub_group_size\(\d+\)", "", source)
    source = re.sub(r"as_half(\d)", r"as_short\1", source)
    functions = _functions(design.instruction, solution.target.subgroup_size, design.threads)
    inline = "#define INLINE static inline __attribute__((always_inline))\n"
    return Program(_with_exchange(inline + functions + source))


def assert_exact_with_stand_ins(cpu, target, precision, transposes, seed, problems=4, **values):
    """A random solution on random problems.

    All of a work-group must reach a stand-in's barriers. So `mma` gets no split-K, after which its
    warps leave one by one.
    """
    rng = random.Random(f"{target.name}{precision.label}{transposes}{seed}")
    family = "coopmat" if target.laid_out_instructions(None) else "mma"
    if family == "mma":
        tiles = [(64, 64), (128, 64), (32, 32), (64, 96)]
        values = {"GlobalSplitU": [1], "TailSplit": [0], "MacroTile": tiles} | values
    fused = random_fusion(rng, precision)
    while True:
        solution = random_solution(rng, family, target, transposes, precision, fused, **values)
        t = solution.design
        if family == "mma" or t.wave_tile[1] * t.instruction_sums <= _MOST_COLUMNS:
            break
    program = cpu.compile(with_stand_ins(solution))
    # Through the pipelined loop, with whole tiles and partial ones, whatever the others do.
    m, n, depth = solution.macro_tile
    deep = Problem.of(solution.problem_type, m + 4, n + 4, 9 * depth + 4, beta=1.0)
    for problem in deep, *(random_problem(rng, solution, tiles=2) for _ in range(problems)):
        assert_exact(cpu, program, solution, problem)
    return solution, program
