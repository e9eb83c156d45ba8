"""AMD's, Intel's and small GPUs, from what their drivers report to what is searched on them."""

import json
import struct
from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from tests.support.devices import CPU, GPU
from tuner.device.problem_buffers import BufferFactory
from tuner.families import FAMILIES
from tuner.gemm.buffers import matrices
from tuner.gemm.datatypes import HSS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import expected_output, make_dataset
from tuner.library.file import DeviceLibrary, Entry
from tuner.library.selection import Selector, suited
from tuner.targets.architectures import recognised
from tuner.targets.named import TARGETS
from tuner.targets.stored import device_record, restore_device

AMD = ["cl_amd_device_attribute_query"]
INTEL = ["cl_intel_required_subgroup_size", "cl_intel_device_attribute_query"]
XMX, DOT = "cl_intel_subgroup_matrix_multiply_accumulate", "cl_khr_integer_dot_product"


def amd(name, lanes, extensions=AMD):
    return recognised(replace(GPU, name=name, subgroup_sizes=(lanes,)), extensions, {}.get)


def intel(sizes, version, engines, per_core, *extensions):
    answers = {
        0x4108: struct.pack(f"{len(sizes)}N", *sizes),
        0x4250: struct.pack("I", version),
        0x4254: struct.pack("I", per_core),
    }
    device = replace(GPU, name="Intel(R) Graphics", compute_units=engines)
    return recognised(
        device, [*INTEL, *extensions], lambda code, size: answers[code].ljust(size, b"\0")
    )


def arc():
    return intel((8, 16, 32), 0x30DC008, 512, 16, XMX, DOT)


def mnemonic(device, precision):
    return next((each.mnemonic for each in device.laid_out_instructions(precision.input)), None)


@pytest.mark.parametrize(
    ("name", "lanes", "architecture", "for_int8"),
    [
        ("gfx90a:sramecc+:xnack-", 64, "gfx90a", "mfma_i32_16x16x16i8"),
        ("gfx942:sramecc+:xnack-", 64, "gfx942", "mfma_i32_16x16x32_i8"),
        ("gfx1010:xnack-", 32, "gfx1010", None),
        ("gfx1035", 32, "gfx1035", "sdot4"),
        ("gfx1151", 32, "gfx1151", "wmma_i32_16x16x16_iu8_w32"),
        ("gfx1100", 64, "gfx1100", None),  # with GPU_ENABLE_WAVE32_MODE=0
        ("gfx1201", 32, "gfx1201", "wmma_i32_16x16x16_iu8_w32_gfx12"),
        ("gfx1250", 32, "gfx1250", None),  # whose instructions are others
        ("Ellesmere", 64, "", None),
    ],
)
def test_amds_name_gives_the_architecture(name, lanes, architecture, for_int8):
    device = amd(name, lanes)
    assert (device.architecture, mnemonic(device, I8II)) == (architecture, for_int8)
    assert restore_device(device_record(device)) == device


def test_another_driver_for_the_same_card_has_no_built_in_functions():
    assert not amd("gfx1100", 32, extensions=[]).matrix_instructions
    assert recognised(CPU, [*INTEL, DOT], {}.get) == CPU


@pytest.mark.parametrize(
    ("reported", "architecture", "cores", "lanes", "for_int8"),
    [
        (((8, 16, 32), 0x3000000, 96, 16), "tgllp", 6, 8, None),
        (((8, 16, 32), 0x311C004, 128, 16, DOT), "tgllp", 8, 8, "dot_4x8packed_ss_int"),
        (((8, 16, 32), 0x30DC008, 448, 16, XMX, DOT), "dg2", 28, 8, "intel_sub_group_i8"),
        (((16, 32), 0x30F0007, 448, 8, XMX), "pvc", 56, 16, "intel_sub_group_i8"),
        (((16, 32), 0x5004000, 160, 8, XMX), "bmg", 20, 16, "intel_sub_group_i8"),
    ],
)
def test_intels_queries_give_the_architecture(reported, architecture, cores, lanes, for_int8):
    device = intel(*reported)
    assert (device.architecture, device.compute_units) == (architecture, cores)
    assert device.subgroup_size == lanes
    assert str(mnemonic(device, I8II)).startswith(str(for_int8))
    assert restore_device(device_record(device)) == device


@pytest.mark.parametrize("now", [amd("gfx1100", 32), arc()], ids=lambda each: each.architecture)
def test_a_winner_from_before_its_architecture_was_known_is_still_selected(now):
    then = restore_device(device_record(replace(GPU, name=now.name)))
    problem = Problem.of(ProblemType(SINGLE, batched=True), 512, 512, 512)
    winner = FAMILIES["tiled"].solution(problem.type, {"ThreadTile": (16, 8), "DepthU": 8}, then)
    libraries = suited([DeviceLibrary(then, None, (Entry(problem, winner, "", 1.0, 0.0),))], now)
    assert next(Selector(libraries, now).candidates(problem)).solution == winner
    assert not suited(libraries, replace(now, name="another", architecture="pvc"))


def test_only_where_matrix_cores_flush_subnormal_halves_is_that_within_the_bound(cpu):
    problem = Problem.of(ProblemType(HSS), 256, 256, 256)

    def passes(name, truncates):
        runtime = copy(cpu)
        runtime.info = replace(cpu.info, features=TARGETS[name].features)
        data = replace(BufferFactory(runtime).make(problem, "sparse", 0).data, truncates=truncates)
        host = make_dataset(problem, "sparse", 0, data.guard)
        flushed = {x: np.where(abs(flat) < 2**-14, 0, flat) for x, flat in host.inputs.items()}
        views = {x: matrices(flat, problem.layout(x), data.guard) for x, flat in flushed.items()}
        expected = matrices(host.expected, problem.layout("d"), data.guard)
        return abs(expected_output(problem, "sparse", views) - expected).max() <= data.bound

    assert passes("gfx90a", truncates=True)
    assert not passes("gfx90a", truncates=False)
    assert not passes("gfx942", truncates=True)


HALF = """
ProblemType: {DataType: h, Batched: true}
ProblemSizes: [Exact: [512, 512, 1, 512], Exact: [8, 8, 64, 8]]
"""


@pytest.mark.parametrize(
    ("name", "fastest"),
    [("sm_80", {"mma"}), ("gfx942", {"coopmat"}), ("DG2", {"coopmat"}), ("small16", set())],
)
def test_a_plan_for_a_target_counts_each_family(command, write_config, name, fastest):
    ended = command("plan", write_config(HALF), "--target", name, "--json")
    (group,) = json.loads(ended.out)["groups"]
    assert set(group["families"]) == {"tiled", "skinny", "batched", *fastest}
    assert sum(group["families"].values()) == group["solutions"]
    assert group["families"]["skinny"] >= 24
    assert f"Target {name.lower()}" in ended.err


def test_a_target_must_be_known_and_takes_the_place_of_a_device(command, write_config):
    ended = command("plan", write_config(HALF), "--target", "gfx9000")
    assert (ended.status, "gfx942" in ended.err) == (2, True)
    ended = command("plan", write_config(HALF), "--target", "dg2", "--device", "cpu")
    assert (ended.status, "not both" in ended.err) == (2, True)


def test_every_target_is_documented(repository):
    page = (repository / "docs/targets.md").read_text()
    assert [name for name in TARGETS if f"`{name}`" not in page] == []
