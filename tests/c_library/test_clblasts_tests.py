"""CLBlast's own tests, as Debian builds them, pass through the drop-in."""

import re

import pandas as pd
import pytest

from tests.support.c_library import run
from tuner.gemm.problem_type import ProblemType


@pytest.mark.parametrize("routine", ["xgemm", "xgemmstridedbatched"])
def test_every_call_is_ours_and_passes(build, variables, routine):
    drop_in = {"LD_PRELOAD": "libgemm_tuner_clblast.so", "LD_LIBRARY_PATH": build}
    said = run(f"clblast_test_{routine}", **variables, **drop_in)
    passed, failed = (re.findall(rf"(\d+) test\(s\) {x}", said) for x in ("passed", "failed"))
    assert set(failed) == {"0"}
    calls = pd.read_csv(variables["GEMM_TUNER_LOG"])
    assert calls["count"].sum() == sum(map(int, passed)) >= 3000
    assert not calls.drop(columns="count").duplicated().any()
    assert set(calls.selection) == {"exact", "nearest", "default"}
    types = {ProblemType.from_name(name) for name in calls.problem_type}
    assert len(types) == 4 + 4 + 9 + 9  # they skip half, as CLBlast has none on this device
