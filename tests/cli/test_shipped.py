"""The configs and the libraries that ship."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

import tuner
from tests.support.devices import CPU, GPU
from tuner.config.plan import load_plan
from tuner.library.file import has_changed, read_library
from tuner.library.selection import Selector, suited
from tuner.library.shipped import shipped_files, shipped_for

REPOSITORY = Path(__file__).parents[2]
BUILT_IN = sorted(
    path for path in REPOSITORY.glob("configs/*.yaml") if path.stem not in ("custom", "survey")
)

# A winner's edge cases grow with its tiles. The configs of one group search the default spaces.
SMALL_TILES = [{"RegisterTile": [[8, 4]]}, {"CacheTile": [[16, 16]]}, {"CacheDepth": [32]}]


def smallest_of_each_group(path, folder):
    def smallest(group):
        p = min(group.problems, key=lambda each: each.flops)
        return {"ProblemSizes": [{"Exact": [min(size, 128) for size in (p.m, p.n, p.k)]}]}

    config, groups = yaml.safe_load(path.read_text()), load_plan(path).groups
    for entry, group in zip(config.get("BenchmarkProblems", ()), groups, strict=False):
        entry[1] = {"ForkParameters": SMALL_TILES, "BenchmarkFinalParameters": [smallest(group)]}
    if "ProblemSizes" in config:
        config |= smallest(groups[0])
    (folder / path.name).write_text(yaml.dump(config))
    return folder / path.name


@pytest.mark.optimised
def test_the_config_with_a_users_kernel_runs_whole(command, tmp_path):
    assert_runs(command, REPOSITORY / "configs/custom.yaml", tmp_path)


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_every_shipped_config_runs(command, path, tmp_path):
    """Large sizes take minutes on a CPU. `.ci/run` runs the README's config whole."""
    assert_runs(command, smallest_of_each_group(path, tmp_path), tmp_path)


def assert_runs(command, path, tmp_path):
    ended = command(path, "-o", tmp_path / "out", "--budget", "1s", "--device", "cpu")
    assert ended.status == 0, ended.err
    for name in ("winners.csv", "trials.csv"):
        assert set(pd.read_csv(tmp_path / "out" / name).validation) == {"passed"}


@pytest.mark.parametrize("file", shipped_files(), ids=lambda file: file.stem)
def test_a_shipped_library_serves_its_own_problems_and_no_unlike_device(file):
    (library,) = read_library(file)
    selector = Selector([library], library.device, is_shipped=True)
    for entry in library.entries:
        choice = next(selector.candidates(entry.problem))
        assert (choice.solution, choice.kind) == (entry.solution, "exact")
    other_width = replace(CPU, vector_bytes=library.device.vector_bytes // 2)
    assert suited([library], GPU) == suited([library], other_width) == []


@pytest.mark.parametrize("name", ["hopper", "cpu", "avx2"])
def test_a_shipped_library_was_tuned_with_todays_kernels(repository, name):
    (library,) = read_library(repository / f"solutions/libraries/{name}.yaml")
    assert not has_changed(library.entries), "tune it again, since its kernels' source has changed"


def test_the_shipped_winners_are_used_with_no_tuning(cpu):
    a = np.asfortranarray(np.random.default_rng(0).integers(-3, 4, (512, 512)), "f4")
    library = tuner.load_library(device="cpu")
    entries = Selector(shipped_for(cpu.info), cpu.info).entries  # those that fit this CPU's cache
    is_tuned = any(str(entry.problem) == "s NN 512x512x512" for entry in entries)
    shipped = (each.device for file in shipped_files() for each in read_library(file))
    widths = {each.vector_bytes for each in shipped if each.kind == "cpu"}
    assert 64 in widths and bool(entries) == (cpu.info.vector_bytes in widths)
    assert (library.select(a, a).kind == "exact") == is_tuned
    np.testing.assert_array_equal(library.matmul(a, a), a @ a)
