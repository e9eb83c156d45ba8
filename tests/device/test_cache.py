import os
import zlib
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.devices import GPU
from tuner.device import builder, cache
from tuner.device.cache import BuildCache
from tuner.device.cache_folders import run_environment
from tuner.device.program import Program
from tuner.device.runtime import Binary, BuildError
from tuner.engine.builds import BuildPool
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.phases import Phases

PROGRAM, CODE = Program("source"), zlib.compress(b"code")


def kept(builds, program):
    """The program's code, if the cache has it. This driver takes any."""
    found = builds.load(SimpleNamespace(load=lambda binary: None), program)
    return found and found[0].compressed_code


@pytest.fixture
def variables(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMM_TUNER_CACHE", str(tmp_path))
    return {"GEMM_TUNER_CACHE": str(tmp_path)}


def test_a_build_is_found_only_for_its_own_source_options_and_driver(variables):
    BuildCache(variables, GPU).put(PROGRAM, CODE)
    assert kept(BuildCache(variables, GPU), PROGRAM) == CODE
    for other in (Program("source "), Program("source", ("-w",)), Program("source", retarget=True)):
        assert kept(BuildCache(variables, GPU), other) is None
    for change in ({"driver": "new"}, {"vector_bytes": 64}):
        assert kept(BuildCache(variables, replace(GPU, **change)), PROGRAM) is None


@pytest.mark.parametrize("damaged", [CODE[:-3], zlib.compress(b"what the driver refuses")])
def test_a_damaged_entry_is_rebuilt(variables, tmp_path, monkeypatch, damaged):
    def load(binary):
        if binary.compressed_code != CODE:
            raise BuildError

    runtime = SimpleNamespace(load=load, build=lambda program: Binary(program, CODE))
    monkeypatch.setattr(builder, "Runtime", lambda device: runtime)
    monkeypatch.setattr(os, "nice", lambda by: None)
    build = builder.Builder(GPU).build
    assert [build(PROGRAM)[1] for _ in range(2)] == [False, True]
    (entry,) = tmp_path.glob("builds/*")
    entry.write_bytes(damaged)
    assert [build(PROGRAM) for _ in range(2)] == [(Binary(PROGRAM, CODE), x) for x in (False, True)]


def test_the_cache_sheds_what_was_used_longest_ago(variables, tmp_path, monkeypatch):
    builds, programs = BuildCache(variables, GPU), [Program(name) for name in "abc"]
    for age, program in enumerate(programs):
        builds.put(program, CODE)
        os.utime(builds._path(program), (age, age))
    kept(builds, programs[0])
    monkeypatch.setattr(cache, "MAX_BYTES", 2 * len(CODE))
    builds.trim()
    assert [kept(builds, program) for program in programs] == [CODE, None, CODE]


def test_with_a_drivers_cache_turned_off_nothing_is_kept(variables, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_CACHE_DISABLE", "1")
    with run_environment() as environment:
        BuildCache(environment, GPU).put(PROGRAM, CODE)
        assert kept(BuildCache(environment, GPU), PROGRAM) == CODE
    assert kept(BuildCache(environment, GPU), PROGRAM) is None
    assert list(tmp_path.iterdir()) == []


def test_solutions_with_the_same_source_share_a_build(cpu, variables):
    solution = FAMILIES["blocked"].solution(ProblemType(SINGLE), {}, cpu.info)
    twin = SimpleNamespace(name="twin", program=solution.program)
    with closing(BuildPool(cpu.info, variables, 60, phases := Phases())) as pool:
        assert pool.get(solution) == pool.get(twin)
    assert {row["name"]: row["count"] for row in phases.steps.summary()["rows"]}["build"] == 1


@pytest.mark.gpu
def test_a_later_run_finds_the_build(gpu, variables):
    solution = FAMILIES["tiled"].solution(ProblemType(SINGLE), {}, gpu.info)
    for cached in (0, 1):
        with closing(BuildPool(gpu.info, variables, 60, Phases())) as pool:
            assert pool.get(solution).status == "ok"
            assert pool.cached == cached
