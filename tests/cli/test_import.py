import json

import pytest

from tuner.config.plan import load_plan


@pytest.fixture
def shapes(write_config):
    rows = "1,512,512,900\n16,512,512,2\n2048,512,512,1\n1,512,512,100\nTotal,,,1003\n"
    return write_config(f"M,N,K,Count\n{rows}", "shapes.csv")


def test_import_then_plan(command, shapes, tmp_path):
    config = tmp_path / "new/config.yaml"
    ended = command("import", shapes, shapes, "-o", config, "--type", "BF16", "--transposes", "tn")
    assert (ended.status, ended.out) == (
        0,
        f"Wrote {config}. Problems: 3; calls: 2006; lines skipped: 2.\n",
    )
    assert "skipped line 6: M is 'Total'" in ended.err
    plan = load_plan(config)
    assert (list(plan.groups[0].problems.values()), plan.is_workload) == ([2000, 4, 2], True)
    (group,) = json.loads(command("plan", config, "--json").out)["groups"]
    assert group["problem_type"] == "Cij_Aki_Bkj_BBS_BH"


def test_top_keeps_the_heaviest(command, shapes, tmp_path):
    ended = command("import", shapes, "-o", tmp_path / "c.yaml", "--top", 2)
    assert "Kept 2 of 3 problems: 99.7% of the weight" in ended.err
    assert [p.m for p in load_plan(tmp_path / "c.yaml").groups[0].problems] == [1, 2048]


def test_nothing_is_overwritten_unasked_or_by_a_failure(command, shapes, write_config, tmp_path):
    mine, empty = write_config("mine"), write_config("M,N,K", "empty.csv")
    before = shapes.read_text()
    for words, message in [
        ((shapes, "-o", mine), "--force"),
        ((shapes, "-o", shapes, "--force"), "one of the files to import"),
        ((empty, "-o", mine, "--force"), "no GEMM"),
        ((tmp_path / "absent", "-o", mine, "--force"), "No such file"),
        ((shapes, "-o", mine, "--force", "--type", "fp4"), "--type: the type 'fp4'"),
        ((shapes, "-o", mine, "--force", "--transposes", "X"), "such as NT"),
        ((shapes, "-o", tmp_path, "--force"), "not a plain file"),
        ((shapes, "-o", mine / "below"), "cannot be written"),
    ]:
        ended = command("import", *words)
        assert (ended.status, message in ended.err) == (2, True), ended.err
    assert (mine.read_text(), shapes.read_text()) == ("mine", before)
    assert command("import", shapes, "-o", mine, "--force").status == 0
    assert len(load_plan(mine).groups[0].problems) == 3


def test_plan_takes_the_alternate_formats_sizes(command, write_config):
    config = write_config("ProblemType: {DataType: s}\nForkParameters: [ThreadTile: [[99, 99]]]")
    sizes = write_config("- Exact: [5, 6, 7]", "sizes.yaml")
    ended = command("plan", config, "--sizes", sizes, "--json")
    (group,) = json.loads(ended.out)["groups"]
    assert (ended.status, group["problems"][0]["k"], group["default_spaces"]) == (0, 7, True)
    assert "the default spaces are searched" in ended.err


def test_run_takes_them_too(command, simulated, write_config, tmp_path):
    config = write_config("ProblemType: {DataType: s}\nForkParameters: [DepthU: [8]]")
    sizes = write_config("- Exact: [5, 6, 7]", "sizes.yaml")
    ended = command(config, "--sizes", sizes, "-o", tmp_path / "out")
    assert (ended.status, "5x6x7" in ended.out) == (0, True)
