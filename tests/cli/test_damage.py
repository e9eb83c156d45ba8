"""A damaged file is named, and gives no traceback."""

import json
import os
import random
import re
import shutil
import sys

import pandas as pd
import pytest

from tests.support.damage import damage
from tuner.analysis.report import charts
from tuner.engine import trial_details
from tuner.errors import InputError
from tuner.library.file import read_library


@pytest.fixture
def folder(repository, tmp_path, monkeypatch):
    """With the files of every command, and a short journal."""
    monkeypatch.setattr(trial_details, "list_devices", list)
    monkeypatch.setattr(charts, "picture", lambda *_, **__: None)  # which would take most time
    monkeypatch.chdir(tmp_path)
    folder = shutil.copytree(repository / "tests/fixtures/version_3", tmp_path / "results")
    lines = (folder / "trials.csv").read_text().splitlines(keepends=True)
    (folder / "trials.csv").write_text("".join(lines[:3] + lines[-3:]))
    return folder


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (" n: 1024", " n: .inf", r"yaml:\d+: damaged: devices.0.entries.0.problem.n"),
        (" n: 1024", " n: 1023.5", "problem.n: .* fractional part"),
        ("beta: 0.0", "beta: 1" + "0" * 320, "problem.beta"),
        ("beta: 0.0", "beta: 1e300", "problem.beta"),
        ("alpha: 1.0", "alpha: .nan", "problem.alpha"),
        ("stride_a: 1048576", f"stride_a: {2**64}", "problem.stride_a"),
        ("source_hash: bc304dcaf9ba801c", "source_hash: []", "source_hash: .* string"),
        ("time_us: 54.0783", "time_us: .inf", "a time is inf"),
        ("compute_units: 132", "compute_units: 0", "compute_units is 0"),
        ("DepthU: 16", "DepthU: 0", "DepthU must be"),
        ("local_memory_bytes: 231424", "local_memory_bytes: 8", "cannot have run on NVIDIA H200"),
    ],
)
def test_a_librarys_fault_is_named(command, folder, old, new, words):
    path = folder / "library.yaml"
    path.write_text(path.read_text().replace(old, new, 1))
    ended = command("export", folder, "-o", "new")
    assert ended.status == 2 and re.search(words, ended.err)


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("parameters", "0"),
        ("parameters", '{"DepthU": 0}'),
        ("parameters", '{"ThreadTile": [8]}'),
        ("time_us", "1e-320"),
        ("energy_mj", "inf"),
        ("compute_units", "0"),
        ("beta", "nan"),
    ],
)
def test_so_is_a_journals(command, folder, column, cell):
    table = pd.read_csv(folder / "trials.csv", dtype=str)
    table.loc[1, column] = cell
    table.to_csv(folder / "trials.csv", index=False)
    ended = command("report", folder)
    assert ended.status == 2 and "trials.csv:3: damaged" in ended.err


def test_a_winner_that_cannot_be_launched_is_not_exported(command, simulated, tmp_path):
    path = simulated.tune({"X": [1]}).folder / "library.yaml"
    path.write_text(path.read_text().replace("global_size: ['1']", "global_size: ['2**99']"))
    ended = command("export", path, "-o", tmp_path / "new")
    assert ended.status == 2 and "2**99 has no value" in ended.err


def test_nor_is_one_whose_instructions_the_device_lacks(command, repository, tmp_path):
    text = (repository / "tests/fixtures/release_0_2/library.yaml").read_text()
    (path := tmp_path / "library.yaml").write_text(text.replace("nvidia_sm: 90", "nvidia_sm: 0"))
    ended = command("export", path, "-o", tmp_path / "new", "--device", "gpu")
    assert ended.status == 2 and "cannot have run on" in ended.err


def test_a_small_library_cannot_grow_large_by_aliases(folder):
    path = folder / "library.yaml"
    nested = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 10}]\n" for i in range(7))
    path.write_text(f"a0: &a0 x\n{nested}{path.read_text()}")
    with pytest.raises(InputError, match="aliases expanded"):
        read_library(path)


@pytest.mark.parametrize("name", ["run.json", "trials.csv", "winners.csv", "advice.json"])
def test_a_pipe_in_a_files_place_is_not_waited_for(command, folder, name):
    (folder / name).unlink()
    os.mkfifo(folder / name)
    ended = command("report", folder)
    assert ended.status == 2 and "not a plain file" in ended.err


def test_a_folder_whose_name_is_not_utf_8(command, simulated, folder, tmp_path):
    simulated.tune({"X": [1]})
    odd, config = "caf\udce9", (tmp_path / "simulated.yaml").rename("caf\udce9.yaml")
    for words in [
        (config, "-o", odd),
        ("show", odd, "--trial", 0),
        ("report", odd),
        ("merge", odd, "-o", f"{odd}.merged"),
        ("export", odd, "-o", f"{odd}.exported"),
    ]:
        sys.stdout.reconfigure(errors="strict")  # as in most locales
        ended = command(*words)
        assert ended.status == 0 and r"caf\udce9" in ended.out + ended.err
    assert r"caf\udce9" in (tmp_path / odd / "report.html").read_text()
    assert json.loads((tmp_path / odd / "run.json").read_text())["config_file"] == config.name


READERS = {
    "library.yaml": ["merge -o merged --fresh", "export -o new --max-kernels 2"],
    "run.json": ["show", "show --trial 1"],
    "winners.csv": ["show"],
    "trials.csv": ["show --failures", "show --trial 1"],
    **{name: ["report"] for name in ("compare.csv", "advice.json", "offload.csv", "offload.json")},
}


@pytest.mark.parametrize("name", READERS)
def test_seeded_damage_is_refused_or_does_no_harm(command, folder, name):
    path, rng, statuses = folder / name, random.Random(name), set()
    whole = path.read_bytes()
    for _ in range(5):
        path.write_bytes(whole)
        done = damage(path, rng)
        for words in READERS[name]:
            ended = command(*words.split(), folder)
            assert ended.status == 0 or (ended.status == 2 and name in ended.err), done
            statuses.add(ended.status)
    assert 2 in statuses
