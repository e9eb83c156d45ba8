"""CLBlast's own tests, as Debian builds them, pass through the drop-in."""

import ctypes
import re
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

from tests.support.c_library import build_without_cmake, run
from tuner.gemm.problem_type import ProblemType
from tuner.library.export.bundle import Style, export_c_library

ROUTINES = "xgemm", "xgemmstridedbatched"


def logged_calls(said, log):
    """All passed, and all were ours."""
    passed, failed = (re.findall(rf"(\d+) test\(s\) {x}", said) for x in ("passed", "failed"))
    assert set(failed) == {"0"}
    calls = pd.read_csv(log)
    assert calls["count"].sum() == sum(map(int, passed)) >= 3000
    assert not calls.drop(columns="count").duplicated().any()
    return calls


@pytest.mark.parametrize("routine", ROUTINES)
def test_every_call_is_ours_and_passes(build, variables, routine):
    drop_in = {"LD_PRELOAD": "libgemm_tuner_clblast.so", "LD_LIBRARY_PATH": build}
    said = run(f"clblast_test_{routine}", **variables, **drop_in)
    calls = logged_calls(said, variables["GEMM_TUNER_LOG"])
    assert set(calls.selection) == {"exact", "nearest", "default"}
    types = {ProblemType.from_name(name) for name in calls.problem_type}
    assert len(types) == 4 + 4 + 9 + 9  # they skip half, as CLBlast has none on this device


def systems_platforms():
    """A C program's loader may list others than pyopencl's own does, or in another order."""
    found = (ctypes.c_void_p * 16)()
    assert not ctypes.CDLL("libOpenCL.so.1").clGetPlatformIDs(len(found), found, None)
    return list(found)


@pytest.mark.gpu
def test_they_pass_on_a_gpu_with_no_tuning(gpu, tmp_path):
    export_c_library(None, Style(tmp_path / "out", "gemm_tuner"), "gpu")
    drop_in = {"LD_PRELOAD": build_without_cmake(tmp_path / "out"), "GEMM_TUNER_CACHE": tmp_path}
    platform = gpu.device.platform
    place = "-platform", systems_platforms().index(platform.int_ptr)
    place += "-device", platform.get_devices().index(gpu.device)

    def check(routine):
        log = tmp_path / f"{routine}.csv"
        said = run(f"clblast_test_{routine}", *place, **drop_in, GEMM_TUNER_LOG=log)
        assert gpu.device.name in said, said[:500]
        assert set(logged_calls(said, log).selection) <= {"exact", "nearest", "default"}

    with ThreadPoolExecutor() as threads:  # most of their time goes to building kernels
        list(threads.map(check, ROUTINES))
