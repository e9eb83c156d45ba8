"""Every row of the targets' tables of instructions, in a whole kernel on the CPU."""

import itertools
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support.kernels import assert_exact
from tests.support.lanes import assert_exact_with_stand_ins
from tuner.gemm.datatypes import (
    BBS,
    BF16,
    COMPLEX,
    DOUBLE,
    DOUBLE_COMPLEX,
    F16,
    F32,
    F64,
    HHS,
    I8,
    I8II,
    SINGLE,
    TF32X3,
    XSS,
)
from tuner.gemm.problem import Problem
from tuner.targets.named import TARGETS

PRECISIONS = {F16: HHS, BF16: BBS, I8: I8II, F32: SINGLE, F64: DOUBLE}
ROWS = {
    f"{row.mnemonic}-{target.subgroup_size}": (target, row)
    for target in TARGETS.values()
    for row in target.laid_out_instructions(None)
}
TRANSPOSES = dict(zip(ROWS, itertools.cycle(["NN", "TT", "NT", "TN"]), strict=False))


@pytest.mark.parametrize("name", ROWS)
def test_coopmat_is_exact(cpu, name):
    target, row = ROWS[name]
    arguments = target, PRECISIONS[row.input], TRANSPOSES[name], 1
    solution, _ = assert_exact_with_stand_ins(cpu, *arguments, 2, InstructionSide=[row.n])
    assert solution.design.instruction == row


@pytest.mark.parametrize(
    ("target", "precision", "transposes"),
    [
        ("sm_80", BBS, "TT"),
        ("sm_80", I8II, "NN"),
        ("sm_80", XSS, "TN"),
        ("sm_80", TF32X3, "NT"),
        ("sm_80", SINGLE, "NN"),
        ("sm_80", COMPLEX, "CN"),
        ("sm_90", DOUBLE, "TT"),
        ("sm_90", DOUBLE_COMPLEX, "RC"),
    ],
    ids=lambda each: getattr(each, "label", each),
)
def test_mma_is_exact(cpu, target, precision, transposes):
    wide = [int(target == "sm_90")]
    assert_exact_with_stand_ins(cpu, TARGETS[target], precision, transposes, 1, 1, WideDoubles=wide)


def test_a_wrong_layout_in_a_table_is_caught(cpu):
    target, row = ROWS["wmma_f32_16x16x16_f16_w32-32"]
    wrong = replace(row, layout=replace(row.layout, run=8))
    with pytest.raises(AssertionError, match="Mismatched"):
        assert_exact_with_stand_ins(
            cpu, replace(target, matrix_instructions=(wrong,)), HHS, "NN", 0
        )


def test_a_solution_passes_the_cases_that_confirm_a_winner(cpu):
    arguments = TARGETS["gfx942"], HHS, "NT", 2, 0
    values = {"MacroTile": [(32, 32)], "DepthU": [32], "TailSplit": [1], "ComputeUnits": [2]}
    solution, program = assert_exact_with_stand_ins(cpu, *arguments, **values)
    for problem in solution.edge_cases(Problem.of(solution.problem_type, 64, 64, 64)):
        assert_exact(cpu, program, solution, problem)


SIMULATED = """
from tests.support.lanes import *
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.gemm.datatypes import I8II
from tuner.targets.named import TARGETS

simulator = Runtime(select_device("oclgrind"))
small = {"MacroTile": [(16, 16)], "DepthU": [16], "WaveGroup": [(2, 1)]}
for buffers, transposes in (1, "NT"), (2, "TN"), (2, "NT"):
    arguments = simulator, TARGETS["small32"], I8II, transposes, buffers, 2
    solution, program = assert_exact_with_stand_ins(*arguments, **small, LocalBuffers=[buffers])
    for sizes in (1, 2, 48), (3, 17, 32), (19, 5, 49):
        assert_exact(simulator, program, solution, Problem.of(solution.problem_type, *sizes))
print("finished")
"""


def test_no_race_and_no_stray_access(repository, tmp_path):
    """With dot products, whose stand-in has no barriers that could hide a race."""
    (tmp_path / "oclgrind.icd").write_text("/usr/lib/oclgrind/liboclgrind-rt-icd.so\n")
    env = os.environ | {"OCL_ICD_VENDORS": str(tmp_path), "OCLGRIND_DATA_RACES": "1"}
    command = [sys.executable, "-c", SIMULATED]
    result = subprocess.run(command, cwd=repository, env=env, capture_output=True, text=True)
    reports = re.sub(r"\d+ warnings? generated.\n", "", result.stderr)  # loops left rolled
    assert (reports[:3000], result.stdout) == ("", "finished\n")
