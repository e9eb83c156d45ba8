"""Every row of the targets' tables of instructions, in a whole kernel on the CPU."""

import itertools
from dataclasses import replace

import pytest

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
