"""Vendors are data: one package names them, and one folder holds their instructions."""

import re
from dataclasses import replace

import pytest

from tests.support.devices import AMPERE, CPU, GPU, HOPPER, STAND_IN
from tuner.families import FAMILIES
from tuner.gemm.datatypes import F16, F64, HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.resources import UnsupportedError
from tuner.targets import nvidia
from tuner.targets.stored import device_record, restore_device
from tuner.targets.target import Rates, Registers


def test_only_the_targets_and_the_peers_name_a_vendor(repository):
    vendors = re.compile(r"nvidia|pocl|cuda|hopper|\bsm_\d|\bptx", re.IGNORECASE)
    files = "**/*.py", "runtime/**/*.*", "library/export/templates/*"
    naming = {
        str(path.relative_to(repository))
        for pattern in files
        for path in repository.glob(f"tuner/{pattern}")
        if not {"targets", "peers", "workload"} & set(path.parts)
        and vendors.search(path.read_text())
    }
    assert not naming


def test_only_the_architectures_files_hold_assembly(repository):
    own = re.compile("asm|amdgcn|intel_")
    assert not [
        path.name for path in repository.glob("kernels/*.j2") if own.search(path.read_text())
    ]


@pytest.mark.parametrize("family", ["tiled", "skinny"])
def test_the_same_solution_takes_each_targets_macros(family):
    solution = FAMILIES[family].solution(ProblemType(SINGLE), {"GlobalSplitU": 2}, HOPPER)
    assert "cp.async" in solution.program().source
    assert solution.supports(STAND_IN) or family == "skinny"  # which needs more local memory
    assert "__asm__" not in solution.on(STAND_IN).program().source


def test_an_instruction_that_the_macros_lack_is_an_error():
    target = replace(AMPERE, macros="portable")
    with pytest.raises(UnsupportedError, match="fragment load"):
        FAMILIES["mma"].solution(ProblemType(HHS), {}, target).program()


@pytest.mark.parametrize(
    ("sm", "shapes", "has_wgmma"),
    [(75, [], False), (86, [8], False), (90, [16, 8], True), (120, [16, 8], False)],
)
def test_matrix_instructions_follow_the_architecture(sm, shapes, has_wgmma):
    target = replace(GPU, **nvidia.architecture(sm))
    assert [each.m for each in target.instructions(F64)] == shapes
    assert bool(target.instructions(F16, subgroups=4)) == has_wgmma
    assert bool(FAMILIES["wgmma"].supports(ProblemType(HHS), target)) == has_wgmma
    assert bool(FAMILIES["mma"].supports(ProblemType(HHS), target)) == bool(shapes)


def test_rules_and_costs_follow_the_record():
    def solution(**changed):
        values = {"ThreadTile": (8, 8), "TailSplit": 1}
        return FAMILIES["tiled"].solution(ProblemType(SINGLE), values, replace(GPU, **changed))

    small = solution(registers=Registers(64))
    assert small.rejection(small.target).rule == "registers"
    problem = Problem.of(ProblemType(SINGLE), 128, 128, 4096)
    assert solution(rates=Rates(products_per_cycle=16)).cycles(problem) > solution().cycles(problem)
    assert solution().work_units(problem) > 1
    assert solution(rates=Rates(second_launch_cycles=1e9)).work_units(problem) == 1


@pytest.mark.parametrize("device", [CPU, GPU, AMPERE, HOPPER], ids=lambda each: each.architecture)
def test_a_device_is_restored_from_what_its_driver_reported(device):
    record = device_record(device)
    assert restore_device(record) == device
    del record["architecture"]  # as release 0.2 stored it
    assert restore_device(record) == device
