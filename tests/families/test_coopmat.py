"""Kernels that use matrix instructions, on the CPU with stand-ins. tests/compilers runs more."""

import itertools
import re

import pytest

from tests.support.devices import GPU, HOPPER
from tests.support.kernels import assert_exact
from tests.support.lanes import assert_exact_with_stand_ins
from tuner.config.plan import load_plan
from tuner.families import FAMILIES
from tuner.gemm.datatypes import DOUBLE, HHS, HSS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.search.enumerator import enumerate_solutions
from tuner.targets.named import TARGETS

COOPMAT = FAMILIES["coopmat"]


def label(value):
    return getattr(value, "label", value)


@pytest.mark.parametrize(
    ("target", "precision", "transposes"),
    [
        ("gfx942", SINGLE, "TN"),
        ("sm_80", HHS, "NN"),
    ],
    ids=label,
)
def test_random_solutions_are_exact_with_stand_ins(cpu, target, precision, transposes):
    assert_exact_with_stand_ins(cpu, TARGETS[target], precision, transposes, 0, problems=2)


def test_a_load_that_passes_the_last_row_is_exact_at_any_leading_dimension(cpu):
    values = {"MacroTile": [(32, 16)], "WaveGroup": [(1, 2)], "DepthU": [16], "AlignedReads": [0]}
    solution, program = assert_exact_with_stand_ins(cpu, TARGETS["pvc"], HSS, "NT", 0, 0, **values)
    for m, n, k in itertools.product((1, 3, 35), (1, 9), (16, 17, 48, 56)):
        assert_exact(cpu, program, solution, Problem.of(solution.problem_type, m, n, k))


def slots(source, x):
    """A kernel's own expression for where a piece lies."""
    expression = re.search(rf"#define SLOT_{x.upper()}\(r, p\) (.*)", source)[1]
    return eval("lambda r, p: " + expression.replace("/", "//"))


@pytest.mark.parametrize("transposes", ["NT", "TN"])
@pytest.mark.parametrize("precision", [HHS, I8II, DOUBLE], ids=label)
def test_any_eight_neighbours_reach_all_the_banks(precision, transposes):
    """Each moves 16 bytes, and the banks are 128 bytes wide."""
    of = ProblemType(precision, transposes[0] == "T", transposes[1] == "T")
    names = ["gfx942"] if precision == DOUBLE else ["gfx942", "gfx1100", "gfx1201", "dg2", "pvc"]
    for name, step_bytes in itertools.product(names, (64, 128)):
        values = {"MacroTile": (128, 64), "DepthU": step_bytes // precision.input.size_bytes}
        solution = COOPMAT.solution(of, values, TARGETS[name])
        source = solution.program().source
        for x, panel in solution.design.panels.items():
            slot, (rows, terms) = slots(source, x), panel.grid
            every = itertools.product(range(rows), range(terms))
            assert sorted(itertools.starmap(slot, every)) == [*range(panel.pieces)]
            for first, j in itertools.product(range(0, panel.blocks, 8), range(panel.block_pieces)):
                places = (divmod(each, panel.blocks_per_line) for each in range(first, first + 8))
                pieces = ((line, at * panel.block_pieces + j) for line, at in places)
                written = {slot(*each[:: 1 if panel.runs_along_k else -1]) % 8 for each in pieces}
                assert len(written) == 8, (name, x, step_bytes)
            read = [(0, i) if panel.lanes_along_k else (i, terms - 1) for i in range(8)]
            assert len({slot(*each) % 8 for each in read}) == 8


@pytest.mark.parametrize(
    ("target", "values", "rule"),
    [
        ("gfx942", {"WaveGroup": (8, 4)}, "work_group_size"),
        ("gfx942", {"MacroTile": (48, 64), "WaveGroup": (2, 2)}, "wave_tile"),
        ("gfx942", {"DepthU": 256}, "local_memory"),
        ("dg2", {"WaveGroup": (2, 2)}, "registers"),
    ],
)
def test_rules_are_named(target, values, rule):
    device = TARGETS[target]
    assert COOPMAT.solution(ProblemType(HHS), values, device).rejection(device).rule == rule


def test_a_device_says_why_it_cannot():
    for device in GPU, HOPPER:
        assert "AMD or Intel" in COOPMAT.supports(ProblemType(HHS), device).reason
    assert "for single" in COOPMAT.supports(ProblemType(SINGLE), TARGETS["gfx1100"]).reason
    for name in ("mma", "wgmma"):
        assert "NVIDIA" in FAMILIES[name].supports(ProblemType(HHS), TARGETS["gfx942"]).reason


def test_the_large_register_file_is_asked_for_only_where_it_is_needed():
    def is_large(family, precision, **values):
        solution = FAMILIES[family].solution(ProblemType(precision), values, TARGETS["dg2"])
        if rejection := solution.rejection(solution.target):
            return rejection.rule
        return "-cl-intel-256-GRF-per-thread" in solution.program().options

    assert is_large("coopmat", HHS, MacroTile=(128, 128)) is True
    assert is_large("coopmat", HHS, MacroTile=(32, 32)) is False
    assert is_large("tiled", SINGLE, ThreadTile=(16, 8)) == "registers"
    assert is_large("tiled", SINGLE, ThreadTile=(16, 8), MaxRegisters=256) is True
    assert is_large("tiled", SINGLE, WorkGroup=(32, 32, 1), MaxRegisters=256) == "register_cap"


def test_a_kernel_that_assumes_alignment_is_expected_to_win_only_where_that_holds():
    of, device = ProblemType(HHS), TARGETS["pvc"]
    aligned, any_layout = (COOPMAT.solution(of, {"AlignedReads": x}, device) for x in (1, 0))
    for lda in 4096, 4097:
        problem = Problem.of(of, 4096, 4096, 4096, lda=lda)
        assert (aligned.cycles(problem) < any_layout.cycles(problem)) == (lda == 4096)


TENSILES = """
ProblemType: {DataType: h, HighPrecisionAccumulate: true}
ProblemSizes: [Exact: [512, 512, 512]]
ForkParameters:
  - MatrixInstruction: [[32, 32, 8, 1, 1, 1, 4, 4, 1], [16, 16, 16, 1, 1, 2, 3, 2, 2]]
  - DepthU: [32]
"""


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        (
            "gfx942",
            {
                ("mfma_f32_32x32x8f16", (128, 128), (4, 1)),
                ("mfma_f32_16x16x16f16", (64, 96), (2, 2)),
            },
        ),
        ("gfx1100", {("wmma_f32_16x16x16_f16_w32", (64, 96), (2, 2))}),
        ("dg2", {("intel_sub_group_f16_f16_matrix_mad_k16", (128, 128), (4, 8))}),
    ],
)
def test_tensiles_matrix_instruction_selects_the_instruction_and_the_tile(
    write_config, target, expected
):
    space = enumerate_solutions(load_plan(write_config(TENSILES)).groups[0], TARGETS[target])
    designs = [each.design for each in space.solutions if each.family is COOPMAT]
    assert {each.tile for each in designs} == {(128, 128), (64, 96)}
    assert {(each.instruction.mnemonic, each.tile, each.waves) for each in designs} >= expected
    assert not space.notices
