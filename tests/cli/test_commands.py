import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pandas as pd
import pyopencl as cl
import pytest
import yaml

from tests.support import planted as plant
from tuner.engine import validation
from tuner.library.file import libraries_text, read_library
from tuner.reporting.journal import Journal
from tuner.reporting.winners import read_winners

LEADING = (
    "problem_type m n k batch solution time_us gflops clock_mhz power_w temperature_c energy_mj"
)

NESTED = """
    BenchmarkProblems:
      - - {DataType: s, TransposeA: true, TransposeB: false, Batched: true}
        - ForkParameters: [CacheDepth: [16, 64]]
          BenchmarkFinalParameters:
            - ProblemSizes: [Exact: [33, 17, 3, 90, 40, 36, 99, 91], Range: [[5, 10], 0, [1]]]
      - - {DataType: d}
        - ForkParameters: [WorkGroup: [[4, 4, 1]], ThreadTile: [[2, 2]], DepthU: [4]]
          BenchmarkFinalParameters: [ProblemSizes: [Exact: [30, 20, 10]]]
"""


def tune(*words, **environment):
    return subprocess.run(
        [sys.executable, "-m", "tuner", *map(str, words)],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    (folder / "nested.yaml").write_text(NESTED)
    ended = tune(folder / "nested.yaml", "-o", folder / "out", "--device", "cpu", "--seed", "5")
    assert ended.returncode == 0, ended.stderr
    (folder / "nested.yaml").unlink()
    return folder / "out", ended


@pytest.fixture
def results(finished, tmp_path):
    return shutil.copytree(finished[0], tmp_path / "copy")


def test_a_run_writes_files_that_agree(results):
    winners, trials = (pd.read_csv(results / f"{name}.csv") for name in ("winners", "trials"))
    assert list(winners)[:13] == list(trials)[:13] == [*LEADING.split(), "validation"]
    assert list(trials)[13:15] == ["status", "reason"]
    assert list(winners.m) == [5, 10, 33, 30]
    assert set(winners.validation) == {"passed"}
    assert (winners.error <= winners.bound).all()
    flops = 2 * winners.m * winners.n * winners.k * winners.batch
    assert list(winners.gflops) == pytest.approx(list(flops / winners.time_us / 1000))
    assert not (winners[["clock_mhz", "power_w", "temperature_c"]] == 0).any(axis=None)

    stacks = [pd.read_csv(results / f"{n}_00.csv") for n in ("Cijk_Alik_Bljk_SB", "Cij_Aik_Bjk_DB")]
    assert list(stacks[0].iloc[2, :9]) == [2, 33, 17, 3, 90, 40, 36, 99, 91]
    assert list(stacks[0].WinnerGFlops) == [row[row.WinnerName] for _, row in stacks[0].iterrows()]
    assert list(pd.concat(stacks).WinnerName) == list(winners.solution)
    (library,) = read_library(results / "library.yaml")
    assert [entry.solution.name for entry in library.entries] == list(winners.solution)

    record = json.loads((results / "run.json").read_text())
    assert (record["format_version"], record["complete"], record["seed"]) == (4, True, 5)
    steps, pipelines = (
        {r["name"] for r in record["phases"][k]["rows"]} for k in ("steps", "pipelines")
    )
    assert steps == {"enumerate", "generate", "build", "reference", "check", "time", "report"}
    assert pipelines == {"Cijk_Alik_Bljk_SB_00", "Cij_Aik_Bjk_DB_00"}


def test_tables_go_to_stdout_and_plain_notices_to_stderr(finished, command):
    folder, ended = finished
    assert ended.stderr.startswith("Device ")
    assert "\x1b" not in ended.stderr + ended.stdout
    assert "Time by step" in ended.stdout
    assert ended.stdout.endswith(command("show", folder).out)
    missing = pd.read_csv(folder / "winners.csv").power_w.isna().any()
    assert not missing or ended.stderr.count("No sensor reads") == 1


def edit_library(results, change):
    content = yaml.safe_load((results / "library.yaml").read_text())
    change(content["devices"][0])
    (results / "library.yaml").write_text(yaml.dump(content))


def test_validate_gives_a_verdict_per_winner_and_notes_a_new_driver(results, command):
    def change(section):
        section["device"]["driver"] = "0.1"
        for entry, factor in zip(section["entries"], (1e-3, 1e3, 1e3, 1e3), strict=True):
            entry["time_us"] *= factor

    edit_library(results, change)
    ended = command("validate", results)
    assert ended.status == 0
    assert (ended.out.count("slower by"), ended.out.count("holds")) == (1, 3)
    assert "The driver has changed: tuned on 0.1" in ended.err
    assert "The device has changed" not in ended.err


def test_validate_as_a_gate(results, command, monkeypatch):
    entry = read_library(results / "library.yaml")[0].entries[0]
    finding = validation.Finding.timed(entry, 1.6 * entry.time_us, 0)
    monkeypatch.setattr(validation, "validate", lambda *_: [finding])
    for limit, status in (("50%", 1), ("61", 0)):
        ended = command("validate", results, "--json", "--fail-slower", limit)
        report = json.loads(ended.out)
        (winner,) = report["winners"]
        assert (ended.status, report["passed"], winner["passed"]) == (status, *[not status] * 2)
        assert (winner["m"], winner["verdict"]) == (5, "slower")
        assert (winner["tuned_time_us"], winner["slower_percent"]) == (entry.time_us, 60)
        assert ("past the limit of 50%" in ended.err) == bool(status)


def test_validate_takes_the_winners_of_this_chip_and_notes_a_namesake(results, command):
    edit_library(results, lambda section: section["device"].update(compute_units=9999))
    theirs = yaml.safe_load((results / "library.yaml").read_text())["devices"]
    edit_library(results, lambda section: section.update(entries=section["entries"][:1]))
    assert "with 9999 compute units, now" in command("validate", results).err

    content = yaml.safe_load((results / "library.yaml").read_text())
    content["devices"][0]["device"] = json.loads((results / "run.json").read_text())["device"]
    (results / "library.yaml").write_text(
        yaml.dump(content | {"devices": theirs + content["devices"]})
    )
    ended = command("validate", results)
    assert "with 9999 compute units are left out" in ended.err and "[1/1]" in ended.err


def test_validate_needs_only_the_library_and_names_the_size_that_fails(
    planted, write_config, tmp_path, command
):
    path = write_config(plant.config(["sound_and_quick"], (16, 16, 128)))
    assert command(path, "-o", tmp_path / "out", "--device", "cpu").status == 0
    for needless in (path, tmp_path / "planted.cl", tmp_path / "out/trials.csv"):
        needless.unlink()
    assert command("validate", tmp_path / "out").status == 0

    def plant_a_fault(section):
        (solution,) = section["solutions"].values()
        solution["parameters"]["KERNEL"] = plant.NAMES.index("drops_k_remainder")

    edit_library(tmp_path / "out", plant_a_fault)
    ended = command("validate", tmp_path / "out")
    assert ended.status == 1
    assert "wrong: at s NN 1x1x1" in ended.out
    assert "source has changed" in ended.err


@pytest.mark.parametrize(
    "change",
    [
        lambda section: section.pop("device"),
        lambda section: section["entries"][0].update(solution="gone"),
        lambda section: section["entries"][0]["problem"].update(m=-1),
        lambda section: section["entries"][0]["problem"].update(offset_a=-1),
        lambda section: section["timing"].update(calls_per_sample=0),
        lambda section: [
            s["parameters"].update(CacheDepth="1; }") for s in section["solutions"].values()
        ],
    ],
)
def test_a_damaged_library_is_bad_input(results, command, change):
    edit_library(results, change)
    ended = command("validate", results)
    assert ended.status == 2
    assert "damaged" in ended.err


def test_a_narrow_terminal_cuts_no_number(results, command, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "70")
    shown = command("show", results).out
    assert shown.count("blocked ") == 3
    assert command("show", results, "--full-names").out.count("blocked_") == 3
    for winner in pd.read_csv(results / "winners.csv").itertuples():
        assert f" {winner.time_us:,.1f} " in shown


def test_at_80_columns_a_winner_takes_one_line(repository, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    folder = repository / "tests/fixtures/version_3"
    lines = command("show", folder).out.splitlines()
    assert max(map(len, lines)) <= 80
    assert [line.split()[2] for line in lines[3:6]] == [
        f"{w.m}x{w.n}x{w.k}" for w in pd.read_csv(folder / "winners.csv").itertuples()
    ]
    assert " tiled 128x64x16" in lines[3]


@pytest.mark.parametrize("words", [["validate"], ["rank", "--by", "time"]])
def test_a_problem_keeps_to_one_line_with_40_columns_to_spare(results, command, monkeypatch, words):
    problems = [str(row.problem) for row in read_winners(results)]
    monkeypatch.setenv("COLUMNS", str(max(map(len, problems)) + 40))
    rows = command(*words, results).out.splitlines()[3 : 3 + len(problems)]
    assert sorted(row.split("  ")[0] for row in rows) == sorted(problems)


def test_a_shipped_config_runs_by_name_unless_a_file_has_it(command, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "custom").mkdir()
    assert command("plan", "custom", "--device", "cpu").status == 0
    assert "No device matches" in command("sgemm", "--device", "77").err
    assert "Did you mean sgemm?" in command("sgem").err
    (tmp_path / "sgemm").write_text("ProblemType: {DataType: s}")
    assert "sgemm:1: the config has no ProblemSizes" in command("sgemm").err


@pytest.mark.parametrize("text", ["1234567890123456e789", "01234567890123456789"])
def test_a_hash_that_looks_like_a_number_stays_text(results, text):
    (before,) = read_library(results / "library.yaml")
    entries = (replace(before.entries[0], source_hash=text),)
    (results / "library.yaml").write_text(libraries_text([replace(before, entries=entries)]))
    assert read_library(results / "library.yaml")[0].entries[0].source_hash == text


def test_plan_json(command, write_config):
    ended = command("plan", write_config(NESTED), "--json", "--device", "cpu")
    sizes = {"m": 30, "n": 20, "k": 10, "batch": 1, "lda": 30, "ldb": 20, "ldc": 30, "ldd": 30}
    assert json.loads(ended.out)["groups"][1] == {
        "problem_type": "Cij_Aik_Bjk_DB",
        "problems": [sizes],
        "solutions": 1,
        "rejected": {},
        "families": {"tiled": 1},
    }


def test_bad_usage_exits_2_before_anything_is_written(command, write_config, tmp_path):
    good, out = write_config(NESTED), tmp_path / "out"
    hopeless = write_config(NESTED.replace("[[2, 2]]", "[[200, 200]]"), "hopeless.yaml")
    for words, message in [
        ((tmp_path / "absent.yaml",), "No such file"),
        (("valdate", out), "Did you mean validate?"),
        ((good, "-o", good / "out"), "cannot write results here"),
        ((good, "-o", out, "--device", "77"), "No device matches"),
        ((good, "-o", out, "--budget", "soon"), "such as 90s"),
        ((hopeless, "-o", out, "--device", "cpu"), "no valid solution"),
        (("plan", hopeless, "--device", "cpu"), "registers"),
        (("validate", out, "--fail-slower", "nan"), "Give a percentage"),
        (("show", out), "Name a folder"),
        (("validate", out), "Name a folder"),
    ]:
        ended = command(*words)
        assert (ended.status, message in ended.err) == (2, True), ended
    assert not out.exists()


def test_with_no_driver_a_config_can_still_be_checked(command, write_config, monkeypatch):
    monkeypatch.setattr(cl, "get_platforms", list)
    path = write_config("ProblemType: {DataType: s}\nProblemSizes: [Exact: [8, 8, 8]]")
    assert command("--help").status == command("plan", path).status == 0
    for words in ([path], ["devices"]):
        ended = command(*words)
        assert ended.status == 2
        assert "OCL_ICD_VENDORS" in ended.err


def test_devices_marks_the_default(command, cpu):
    listing = command("devices").out
    assert cpu.info.name in listing
    assert listing.count("*") == 2


def test_help_loads_nothing_heavy():
    imported = tune("--help", PYTHONPROFILEIMPORTTIME="1").stderr.split()
    assert "typer" in imported
    assert not {"numpy", "pyopencl", "pandas", "pydantic"} & set(imported)


def test_the_bundled_pocl_needs_no_c_toolchain(write_config, tmp_path):
    pytest.importorskip("ziglang")
    pytest.importorskip("pocl_binary_distribution")
    path = write_config(
        "ProblemType: {DataType: s}\nProblemSizes: [Exact: [8, 8, 8]]\n"
        "ForkParameters: [CacheDepth: 8]"
    )
    bare = {"PATH": str(tmp_path), "POCL_CACHE_DIR": str(tmp_path / "cache")}
    ended = tune(path, "-o", tmp_path / "out", "--device", "cpu", **bare)
    assert ended.returncode == 0, ended.stderr


def test_the_reference_run_still_opens(repository, tmp_path, command):
    folder = shutil.copytree(repository / "results/reference", tmp_path / "reference")
    winners = pd.read_csv(folder / "winners.csv")
    assert f"{winners.gflops.max():,.1f}" in command("show", folder).out
    (library,) = read_library(folder / "library.yaml")
    assert [entry.time_us for entry in library.entries] == list(winners.time_us)
    assert len(Journal(folder / "trials.csv").read()) == len(pd.read_csv(folder / "trials.csv"))


@pytest.mark.gpu
def test_on_a_gpu_winners_have_sensor_readings_and_validate(gpu, write_config, tmp_path):
    path = write_config(f"""
        ProblemType: {{DataType: {"d" if gpu.info.has_double else "s"}, TransposeA: true}}
        ProblemSizes: [{{M: 2000, N: 1999, K: 2001, Beta: 0.3}}, {{M: 8, N: 8, K: 8, Batch: 3}}]
        ForkParameters: [GlobalSplitU: [1, 3], GlobalReadVectorWidth: [1, 2]]
    """)
    ended = tune(path, "-o", tmp_path / "out")
    assert ended.returncode == 0, ended.stderr
    assert gpu.info.name in ended.stderr
    trials = pd.read_csv(tmp_path / "out/trials.csv")
    assert (set(trials.validation), set(trials.cache)) == ({"passed"}, {"cold"})
    busy, tiny = pd.read_csv(tmp_path / "out/winners.csv").itertuples()
    assert tiny.time_us > 0
    if gpu.info.architecture:
        assert isinstance(busy.throttle, str)
        assert busy.power_w > tiny.power_w > 0
        assert min(busy.clock_mhz, busy.temperature_c, busy.energy_mj, busy.sensor_samples) > 0
    assert tune("validate", tmp_path / "out").returncode == 0
