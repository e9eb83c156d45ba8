"""An export on a GPU of its maker whose sub-groups or matrix instructions differ. The CPU poses."""

import struct
from dataclasses import replace

import pyopencl as cl
import pytest

from tests.support.header import compile_headers
from tests.support.libraries import entry, write_library
from tuner.families import FAMILIES
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.export.bundle import Style, export
from tuner.targets.named import TARGETS

VENDORS = {"pvc": "Intel(R) Corporation", "gfx1100": "Advanced Micro Devices, Inc."}
SUB_GROUP_SIZES, WAVEFRONT_WIDTH = 0x4108, 0x4043

USERS = Problem.of(ProblemType(SINGLE), 8, 8, 8)
MATRIX = Problem.of(ProblemType(HHS), 8, 8, 8)

# It builds anywhere, so only the export's own check can keep it from running.
SOURCE = """
kernel void g(global const float *A, global const float *B, global float *D, int M, int K) {
  const int m = get_global_id(0), n = get_global_id(1);
  float sum = 0;
  for (int k = 0; k < K; k++) sum += A[k * M + m] * B[n * K + k];
  D[n * M + m] = sum;
}"""


@pytest.fixture(scope="module")
def headers(tmp_path_factory):
    kernel, exports = CustomKernel("g", SOURCE, (*"ABD", *"MK"), ("M", "N")), []
    for name, vendor in VENDORS.items():
        target, folder = replace(TARGETS[name], vendor=vendor), tmp_path_factory.mktemp(name)
        entries = [
            entry(USERS, Custom("own", kernel, []).solution(USERS.type, {}, target)),
            entry(MATRIX, FAMILIES["coopmat"].solution(MATRIX.type, {}, target)),
        ]
        export(write_library(folder, target, entries), Style(folder / "out", name), None, 2)
        exports.append((folder / "out", name))
    compiled = dict(zip(VENDORS, compile_headers(*exports), strict=True))
    yield compiled
    for each in compiled.values():
        each.pose({})


def intel(*sizes):
    return {SUB_GROUP_SIZES: struct.pack(f"{len(sizes)}N", *sizes)}


def amd(name, width):
    return {cl.device_info.NAME: name.encode() + b"\0", WAVEFRONT_WIDTH: struct.pack("I", width)}


@pytest.mark.parametrize(
    ("tuned", "answers", "is_alike"),
    [
        pytest.param("pvc", intel(16, 32), True, id="pvc on bmg"),
        pytest.param("pvc", intel(32, 16), True, id="pvc on sizes in another order"),
        pytest.param("pvc", intel(8, 16, 32), False, id="pvc on dg2"),
        pytest.param("gfx1100", amd("gfx1100", 32), True, id="gfx1100 on itself"),
        pytest.param("gfx1100", amd("gfx1151:xnack-", 32), True, id="gfx1100 on gfx1151"),
        pytest.param("gfx1100", amd("gfx1100", 64), False, id="gfx1100 on wide wavefronts"),
        pytest.param("gfx1100", amd("gfx1201", 32), False, id="gfx1100 on gfx1201"),
        pytest.param("gfx1100", {}, False, id="gfx1100 on a driver without the query"),
    ],
)
def test_a_kernel_with_fixed_lanes_runs_only_on_those(headers, cpu, tuned, answers, is_alike):
    header = headers[tuned]
    gpu = {cl.device_info.TYPE: struct.pack("Q", cl.device_type.GPU)}
    header.pose(gpu | {cl.device_info.VENDOR: VENDORS[tuned].encode() + b"\0"} | answers)
    assert header.assert_exact(cpu, USERS)[0] == ("exact" if is_alike else "default")
    # This type has no other kernel, and the CPU cannot build it. The error tells whether it tried.
    buffers = {x: cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 256) for x in "abcd"}
    kind, message = header.multiply(cpu.queue, MATRIX, buffers)
    assert kind == "error"
    assert ("A build failed" if is_alike else "for another GPU's sub-groups") in message
