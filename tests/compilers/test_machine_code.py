"""Default solutions, compiled for real GPUs. `.ci/compilers` installs the compilers."""

import random
import re

import pytest

from tests.compilers.offline import compiled
from tuner.families import FAMILIES
from tuner.gemm.datatypes import BBS, DOUBLE, HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.defaults import default_solutions, defaults
from tuner.targets.named import TARGETS

# What a large untuned product must have in its machine code.
INSTRUCTIONS = {
    "gfx906": {HHS: "v_dot2_f32_f16", SINGLE: "v_fma"},
    "gfx908": {BBS: r"v_mfma_f32_\w+bf16"},
    "gfx90a": {
        HHS: r"v_mfma_f32_\w+\df16",
        BBS: r"v_mfma_f32_\w+bf16_1k",
        I8II: r"v_mfma_i32_\w+i8",
        DOUBLE: "v_mfma_f64_16x16x4f64",
    },
    "gfx942": {
        HHS: r"v_mfma_f32_\w+_f16",
        I8II: r"v_mfma_i32_\w+_i8",
        SINGLE: r"v_mfma_f32_\w+_f32",
    },
    "gfx1030": {I8II: r"v_dot4c?_i32_i8"},
    "gfx1100": {
        HHS: "v_wmma_f32_16x16x16_f16",
        BBS: "v_wmma_f32_16x16x16_bf16",
        I8II: "v_wmma_i32_16x16x16_iu8",
        SINGLE: "fmac_f32",
    },
    "gfx1201": {
        HHS: "v_wmma_f32_16x16x16_f16",
        BBS: "v_wmma_f32_16x16x16_bf16",
        I8II: "v_wmma_i32_16x16x16_iu8",
    },
    "tgllp": {SINGLE: r"mad .*:f\b"},
    "dg2": {
        HHS: r"dpas.8x8 \(8\|.*:hf",
        BBS: r"dpas.8x8 \(8\|.*:bf",
        I8II: r"dpas.8x8 \(8\|.*:b\b",
        SINGLE: r"mad .*:f\b",
    },
    "pvc": {HHS: r"dpas.8x8 \(16\|.*:hf", I8II: r"dpas.8x8 \(16\|.*:b\b", DOUBLE: r"mad .*:df\b"},
    "sm_80": {HHS: r"mma.sync.*\.f16", DOUBLE: r"mma.sync.*\.f64"},
    "sm_86": {BBS: r"mma.sync.*\.bf16"},
    "sm_89": {I8II: r"mma.sync.*\.s8"},
    "sm_100": {BBS: r"mma.sync.*\.bf16"},
    "sm_120": {HHS: r"mma.sync.*\.f16"},
}
CASES = [(name, precision) for name, wanted in INSTRUCTIONS.items() for precision in wanted]


def label(value):
    return getattr(value, "label", value)


def some_type(name, precision):
    rng = random.Random(name + precision.label)
    return ProblemType(precision, rng.random() < 0.5, rng.random() < 0.5, True, True)


@pytest.mark.parametrize(("name", "precision"), CASES, ids=label)
def test_an_untuned_product_uses_the_instruction_and_does_not_spill(name, precision):
    problem = Problem.of(some_type(name, precision), 4096, 4096, 4096)
    solution = next(default_solutions(problem, TARGETS[name]))
    code = compiled(solution)
    assert len(re.findall(INSTRUCTIONS[name][precision], code.assembly)) >= 8, solution.name
    assert code.spilled_bytes == 0, solution.name


@pytest.mark.parametrize("name", ["gfx942", "gfx1100", "gfx1201", "dg2", "pvc"])
def test_the_untuned_solution_that_needs_the_most_registers_does_not_spill(name):
    every = defaults(some_type(name, HHS), TARGETS[name])
    coopmat = (each for each in every if each.family.name == "coopmat")
    solution = max(coopmat, key=lambda each: each.design.registers)
    assert compiled(solution).spilled_bytes == 0, solution.name


@pytest.mark.parametrize("name", ["gfx942", "gfx1100", "dg2", "pvc"])
def test_an_untuned_product_with_a_vector_does_not_spill(name):
    problem = Problem.of(some_type(name, HHS), 4096, 1, 4096)
    solution = next(default_solutions(problem, TARGETS[name]))
    assert compiled(solution).spilled_bytes == 0, solution.name


@pytest.mark.parametrize("name", ["gfx1100", "dg2"])
def test_a_spill_is_seen(name):
    values = {"WorkGroup": (8, 4, 1), "ThreadTile": (16, 16), "DepthU": 4}
    solution = FAMILIES["tiled"].solution(ProblemType(SINGLE), values, TARGETS[name])
    assert solution.rejection(solution.target).rule == "registers"
    assert compiled(solution).spilled_bytes > 0
