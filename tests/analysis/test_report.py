"""`tune report`."""

import base64
import csv
import json
import shutil
from html.parser import HTMLParser
from types import SimpleNamespace
from xml.etree import ElementTree

import pandas as pd
import pytest

from tuner.analysis.report import charts, search
from tuner.analysis.report.findings import Winner
from tuner.gemm.datatypes import DOUBLE, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.trial import Trial

HOSTILE = '</pre><script>alert("$x^$")</script><img src=//x>'


class Page(HTMLParser):
    """Each section's text, the rows of its tables, and the text of its charts."""

    def __init__(self, path):
        super().__init__()
        self.text, self.rows, self.charts, self.tags, self.links = {}, {}, {}, [], []
        self._section = "header"
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.append(tag)
        self.links += [given[key] for key in ("src", "href") if key in given]
        if tag == "section":
            self._section = given["id"]
        elif tag == "tr":
            self.rows.setdefault(self._section, []).append([])
        elif tag in ("td", "th"):
            self.rows[self._section][-1].append("")
        elif tag == "img":
            svg = ElementTree.fromstring(base64.b64decode(given["src"].split(",")[1]))
            self.charts.setdefault(self._section, []).append(" ".join(svg.itertext()))

    def handle_data(self, data):
        self.text[self._section] = self.text.get(self._section, "") + data
        if (rows := self.rows.get(self._section)) and rows[-1]:
            rows[-1][-1] += data.strip()


@pytest.fixture
def report(command):
    def make(folder):
        ended = command("report", folder)
        assert ended.status == 0, ended.err
        page = Page(folder / "report.html")
        assert all(link.startswith(("#", "data:image/svg+xml;")) for link in page.links)
        assert not {"None", "nan"} & set(" ".join(page.text.values()).split())
        return page

    return make


@pytest.fixture
def undrawn(monkeypatch):
    """For a test of the text alone. Drawing takes most of a report's time."""
    empty = f"data:image/svg+xml;base64,{base64.b64encode(b'<svg/>').decode()}"
    monkeypatch.setattr(charts, "picture", lambda *_, **__: empty)


def test_a_gpu_run_shows_its_sensors(report, repository, tmp_path):
    folder = shutil.copytree(repository / "results/reference", tmp_path / "reference")
    page, winners = report(folder), list(csv.DictReader((folder / "winners.csv").open()))
    titles, *rows = page.rows["winners"]
    for title, key in (("MHz", "clock_mhz"), ("W", "power_w"), ("GFLOP/s", "gflops")):
        shown = [row[titles.index(title)] for row in rows]
        assert shown == [f"{float(each[key]):,.0f}" for each in winners]
    assert set(page.charts) == {"speed", "roofline", "energy", "search", "parameters", "offload"}
    assert "NVIDIA" in page.text["method"] and "build" in page.text["phases"]


def test_it_takes_in_what_the_other_commands_found_until_a_winner_changes(report, command, folder):
    bare = report(folder)
    assert "No sensor was read" in bare.text["winners"] and "MHz" not in bare.rows["winners"][0]
    assert "tune advise" in bare.text["advice"] and "tune offload" in bare.text["offload"]
    for words in (
        ["compare", "--peer", "numpy", "--rounds", 1],
        ["advise"],
        ["offload", "--rounds", 1],
    ):
        assert command(*words, folder).status == 0
    page = report(folder)
    assert "NumPy" in page.charts["speed"][0] and "with copies" in page.charts["offload"][0]
    assert "measured on the device" in page.text["roofline"] and "Bound by" in page.text["advice"]
    assert len(page.rows["offload"]) == 3
    winners = folder / "winners.csv"
    winners.write_text(winners.read_text().replace("_blocked_", "_other_", 1))
    page = report(folder)
    assert len(page.rows["offload"]) == 2
    for section in ("speed", "advice", "offload"):
        assert "1 of its rows are left out" in page.text[section]


@pytest.mark.parametrize(
    ("key", "value", "is_other"),
    [
        ("name", "x", True),
        ("compute_units", 1, True),
        ("vector_bytes", 1, True),
        ("uuid", "x", False),
    ],
)
@pytest.mark.usefixtures("undrawn")
def test_findings_from_another_chip_are_marked(report, repository, tmp_path, key, value, is_other):
    folder = shutil.copytree(repository / "results/reference", tmp_path / "reference")
    summary = json.loads((folder / "compare.json").read_text())
    summary["device"][key] = value
    (folder / "compare.json").write_text(json.dumps(summary))
    marked = [name for name, text in report(folder).text.items() if "on another device" in text]
    assert marked == ["speed"] * is_other


@pytest.mark.usefixtures("undrawn")
def test_a_ratio_within_the_noise_is_marked(report, repository, tmp_path):
    folder = shutil.copytree(repository / "results/reference", tmp_path / "reference")
    assert "~" not in report(folder).text["winners"]
    rows = pd.read_csv(folder / "compare.csv")
    rows.assign(within_noise=rows.index == 0).to_csv(folder / "compare.csv", index=False)
    marked = [
        cell for row in report(folder).rows["winners"] for cell in row if cell.startswith("~")
    ]
    assert [float(cell[1:]) for cell in marked] == [pytest.approx(rows.ratio[0], rel=0.01)]


@pytest.mark.parametrize("count", [1, 500])
def test_one_problem_and_five_hundred(report, simulated, count):
    simulated.time_us = lambda p: p.m * (1 + abs(p.TILE - 2))
    simulated.watts = lambda p: 100 * p.TILE
    sizes = [(8 * m, 64, 64) for m in range(1, count + 1)]
    folder = simulated.tune({"TILE": [1, 2]}, sizes).folder
    page = report(folder)
    assert len(page.rows["winners"]) == count + 1
    assert ("s NT 8x64x64" in page.charts["speed"][0]) == (count == 1)
    assert page.rows["parameters"][1] == ["k: TILE", "100.0", "100.0", f"2on {count} of {count}"]
    assert (folder / "report.html").stat().st_size < 2**20


def test_a_run_with_no_winner_gives_its_reasons(report, simulated):
    simulated.is_right = lambda p: False
    page = report(simulated.tune({"TILE": [1, 2]}).folder)
    assert page.rows["winners"][1][1:] == [
        "failed",
        "no valid solution; trials.csv gives the reasons",
    ]
    assert page.rows["failures"][1][:2] == ["2", "wrong"]


def test_names_stay_text(report, simulated):
    folder = simulated.tune({"TILE": [1, 2]}).folder
    clean = report(folder)
    run = json.loads((folder / "run.json").read_text())
    run["device"]["name"] = run["config_file"] = run["config"]["Note"] = HOSTILE
    (folder / "run.json").write_text(json.dumps(run))
    for name in ("trials.csv", "winners.csv"):
        rows = list(csv.DictReader((folder / name).open()))
        with (folder / name).open("w") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(row | {"kernel": "<$x^$>", "sensor": HOSTILE} for row in rows)
    page = report(folder.rename(folder.with_name("<b>&amp;")))
    assert [page.tags.count(tag) for tag in ("script", "img", "b")] == [
        clean.tags.count(tag) for tag in ("script", "img", "b")
    ]
    assert HOSTILE in page.text["method"] and "<b>&amp;" in page.text["header"]
    assert "<$x^$>: TILE" in page.charts["parameters"][0]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("advice.json", "{", "advice.json is not as it was written"),
        ("advice.json", '{"format_version": 1, "winners": [1]}', "`tune advise` wrote"),
        ("offload.json", '{"format_version": 9}', "Upgrade"),
        ("compare.json", '{"format_version": 1}', "`tune compare` wrote"),
    ],
)
def test_a_damaged_file_is_named(command, folder, name, text, words):
    (folder / name).write_text(text)
    ended = command("report", folder)
    assert ended.status == 2 and words in ended.err


def test_it_never_writes_over_another_kind_of_file(command, folder):
    before = (folder / "winners.csv").read_bytes()
    assert command("report", folder, "-o", folder / "winners.csv").status == 2
    assert (folder / "winners.csv").read_bytes() == before


def trial(time_us, status="ok", m=8, reason="", **values):
    about = {"family": "f", "parameters": tuple(values.items()), "time_us": time_us}
    return Trial(Problem.of(ProblemType(SINGLE), m, 8, 8), str(values), status, reason, **about)


def test_progress_is_the_best_so_far():
    trials = [trial(None, "wrong"), trial(40), trial(50, "pruned"), trial(10)]
    assert search.progress(trials) == [0, 0.25, 0.25, 1]


def test_a_parameters_effect_is_the_loss_with_each_value_at_its_best():
    trials = [trial(a * b, A=a, B=b, C=1) for a in (10, 15, 40) for b in (1, 1.1)]
    found = [(e.parameter, e.worst, e.second, e.favourite) for e in search.effects([trials])]
    assert found == [("A", 3, pytest.approx(0.5), "10"), ("B", *[pytest.approx(0.1)] * 2, "1")]


def test_failures_that_differ_only_in_numbers_are_one_kind():
    trials = [
        trial(1),
        trial(None, "timeout", 8, "took more than 5 s"),
        trial(None, "wrong", 8, "at s NN 8x8x8: D[1, 2] is 3.5"),
        trial(None, "wrong", 9, "at s NN 9x8x8: D[0, 7] is nan"),
    ]
    found = [(each.status, each.count, each.first) for each in search.failures(trials)]
    assert found == [("wrong", 2, 2), ("timeout", 1, 1)]


@pytest.mark.parametrize("cell", ["0", "-1", "nan"])
def test_an_impossible_time_is_named(command, folder, cell):
    table = pd.read_csv(folder / "winners.csv", dtype=str).assign(time_us=cell)
    table.to_csv(folder / "winners.csv", index=False)
    ended = command("report", folder)
    assert ended.status == 2 and f"a time is {cell}" in ended.err


def test_it_makes_the_folder_that_it_is_given(command, folder):
    assert command("report", folder, "-o", folder / "new").status == 0
    assert (folder / "new/report.html").is_file()


def test_a_type_keeps_its_colour_in_a_chart_that_lacks_another_type():
    figures = {"time_us": 1.0, "energy_mj": 1.0}
    single, double = (
        Winner(Problem.of(ProblemType(each), 8, 8, 8), SimpleNamespace(solution=""), figures)
        for each in (SINGLE, DOUBLE)
    )
    colours = charts.type_colours([single, double])
    svg = base64.b64decode(charts.energy([double], [], colours).split(",")[1]).decode()
    assert (colours["s"] in svg, colours["d"] in svg) == (False, True)
