"""A folder with a CustomKernel is a program, and any other is not."""

import copy
import json
import re
from dataclasses import replace

import pytest
import yaml

import tuner
from tests.support.damage import places
from tests.support.devices import CPU, HOPPER
from tests.support.libraries import blocked, entry, write_library
from tuner.engine import trial_details, winners
from tuner.families import FAMILIES
from tuner.gemm.datatypes import HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.export import bundle

NOTICE = "holds the source of a CustomKernel (k). That is a program"
SWITCH = "--no-custom-kernels"
BUILDING = ["validate", "validate --trial 0", "compare", "advise", "offload", "show --trial 0"]
PASSING_ON = ["export -o new", "merge -o new"]


class Building(Exception):
    pass


@pytest.fixture
def folder(simulated, monkeypatch, tmp_path):
    """Its winner is a user's kernel. A command gets no further than the start of a build."""

    def build():
        raise Building

    for module in winners, trial_details:
        monkeypatch.setattr(module, "list_devices", lambda: [simulated.info])
        monkeypatch.setattr(module, "run_environment", build)
    monkeypatch.chdir(tmp_path)
    return simulated.tune({"X": [1]}).folder


@pytest.mark.parametrize("words", BUILDING)
def test_a_command_says_so_before_it_builds(folder, command, capfd, words):
    with pytest.raises(Building):
        command(*words.split(), folder)
    said = capfd.readouterr().err
    assert said.count(NOTICE) == 1 and SWITCH in said


@pytest.mark.parametrize("words", PASSING_ON)
def test_and_when_it_passes_the_source_on(folder, command, words):
    ended = command(*words.split(), folder)
    assert ended.status == 0 and ended.err.count(NOTICE) == 1


@pytest.mark.parametrize("words", BUILDING + PASSING_ON)
@pytest.mark.parametrize("gone", ["run.json", "library.yaml"])
def test_the_switch_refuses_it_in_either_file(folder, command, tmp_path, words, gone):
    (folder / gone).unlink()
    before = set(tmp_path.rglob("*"))
    ended = command(*words.split(), folder, SWITCH)
    assert ended.status == 2 and NOTICE in ended.err
    assert set(tmp_path.rglob("*")) == before


def test_a_resumed_run_speaks_of_the_folders_kernels_only(simulated, folder, command, notices):
    simulated.tune({"X": [2]}, observer=notices)
    assert not any(NOTICE in each for each in notices)
    assert NOTICE in command("simulated.yaml", "-o", "new", SWITCH).err

    built_in = {"DepthU": [8]}, [(8, 8, 8)], {"CustomKernel": None}
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(tuner.InputError, match=re.escape(NOTICE)):
        simulated.tune(*built_in, custom_kernels=False)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    simulated.tune(*built_in, observer=notices)
    assert sum(NOTICE in each for each in notices) == 1
    assert not simulated.tune(*built_in, custom_kernels=False, fresh=True).unsolved


def test_load_library_logs_it_unless_told_what_to_do(folder, caplog):
    tuner.load_library(folder, custom_kernels=True)
    with pytest.raises(tuner.InputError, match=re.escape(NOTICE)):
        tuner.load_library(folder / "library.yaml", custom_kernels=False)
    assert not caplog.records
    tuner.load_library(folder)
    (record,) = caplog.records
    assert (record.name, record.levelname) == ("tuner", "WARNING") and NOTICE in record.message


def test_built_in_families_draw_no_notice_and_pass_the_switch(command, tmp_path, caplog):
    of = ProblemType(SINGLE)
    folder = write_library(tmp_path / "r", CPU, [entry(Problem.of(of, 8, 8, 8), blocked(of, CPU))])
    for switch in (), (SWITCH,):
        ended = command("export", folder, "-o", tmp_path / "new", *switch)
        assert (ended.status, ended.err) == (0, "")
    tuner.load_library(folder, custom_kernels=False)
    tuner.load_library(folder)
    assert not caplog.records


def test_a_users_kernel_cannot_go_by_a_built_in_name(folder):
    path = folder / "library.yaml"
    path.write_text(path.read_text().replace("family: custom", "family: tiled"))
    with pytest.raises(tuner.InputError, match="only if its family is custom"):
        tuner.load_library(folder)


def test_no_text_in_a_library_of_built_in_families_becomes_code(tmp_path):
    """It is put in place of each value in turn, and of the solution's name."""
    code = 'Maker"1 */ "); PLANTED \\\n#error PLANTED ??/\r-DPLANTED `PLANTED` \\'
    of = ProblemType(HHS, transpose_a=True)
    solution = FAMILIES["tiled"].solution(of, {"MaxRegisters": 128}, HOPPER)
    won = entry(Problem.of(of, 64, 64, 64), solution, count=2, rivals=(("other", 20.0),))
    device = replace(HOPPER, vendor="Maker")  # the header has a vendor's first letters, as text
    path = write_library(tmp_path, device, [won], fills=(("a", "zero"),)) / "library.yaml"
    original = yaml.safe_load(path.read_text())

    def exported(text):
        path.write_text(text)
        bundle.export(tmp_path, bundle.Style(tmp_path / "out", "x"), None, 1)
        files = {each.name: each.read_text() for each in (tmp_path / "out").iterdir()}
        manifest = json.loads(files.pop("manifest.json"))
        del manifest["device"], manifest["files"]
        lines = [line for name in sorted(files) for line in files[name].splitlines()]
        assert not any(line.endswith(("\\", "??/")) for line in lines if "PLANTED" in line)
        return manifest, [line for line in lines if not line.startswith("//")]

    clean, accepted = exported(json.dumps(original)), set()
    assert (
        exported(json.dumps(original).replace(json.dumps(solution.name), json.dumps(code))) == clean
    )
    for number in range(len(list(places(original)))):
        holder, key = list(places(changed := copy.deepcopy(original)))[number]
        holder[key] = code
        try:
            assert exported(json.dumps(changed)) == clean
            accepted.add(key)
        except tuner.InputError as error:
            assert "damaged" in str(error) or key == "format_version"
    labels = {"name", "vendor", "platform", "driver", "pci_address", "uuid", "architecture"}
    assert accepted == labels | {"source_hash", "gflops"}
