"""Kernels under Oclgrind, which finds the races and stray accesses that PoCL hides."""

import os
import re
import subprocess
import sys

import pytest

OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so"


def simulate(repository, tmp_path, *arguments):
    (tmp_path / "oclgrind.icd").write_text(f"{OCLGRIND}\n")
    return subprocess.run(
        [sys.executable, "-m", "tests.support.simulate", *arguments],
        cwd=repository,
        env=os.environ | {"OCL_ICD_VENDORS": str(tmp_path), "OCLGRIND_DATA_RACES": "1"},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("family", "solutions"),
    [("tiled", "40"), ("skinny", "20"), ("blocked", "12"), ("unpacked", "16"), ("batched", "12")],
)
def test_no_race_and_no_stray_access(repository, tmp_path, family, solutions):
    result = simulate(repository, tmp_path, family, solutions)
    reports = re.sub(r"\d+ warnings? generated.\n", "", result.stderr)  # loops left rolled
    assert (reports[:3000], result.stdout) == ("", "finished\n")


def test_the_simulator_sees_a_missing_barrier(repository, tmp_path):
    result = simulate(repository, tmp_path, "tiled", "2", "barrier(CLK_LOCAL_MEM_FENCE);")
    assert "data race" in result.stderr
