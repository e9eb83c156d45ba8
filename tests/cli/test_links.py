"""A link inside a folder never lets a command change what it leads to."""

import os

import pytest

import tuner
from tuner.reporting.files import replace_file

FORKS = {"X": [1, 2]}


class Outside:
    """Files and folders that links lead to."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def link(self, path, kind):
        """A file that is there already moves out, so that it still reads the same."""
        target = self.folder / f"{path.parent.name}_{path.name}"
        if path.exists() and path.stat().st_size:
            path.rename(target)
        elif kind != "dangling":
            target.write_text("precious")
        path.unlink(missing_ok=True)
        (os.link if kind == "hard" else os.symlink)(target, path)

    def link_all(self, folder, kind):
        names = [path.name for path in folder.iterdir() if path.name != "trials.csv"]
        for name in {*names, ".lock", *(f".{name}.draft" for name in (*names, "trials.csv"))}:
            self.link(folder / name, kind)

    def state(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}


@pytest.fixture
def outside(tmp_path):
    return Outside(tmp_path / "outside")


every_kind = pytest.mark.parametrize("kind", ["symbolic", "hard", "dangling"])


@every_kind
@pytest.mark.parametrize("fresh", [False, True])
def test_a_run(simulated, outside, kind, fresh):
    outside.link_all(simulated.tune(FORKS).folder, kind)
    before = outside.state()
    assert 9 in set(simulated.tune(FORKS, [(9, 9, 9)], fresh=fresh).winners.m)
    assert outside.state() == before


def test_failed_builds_that_lead_to_another_folder(simulated, outside):
    folder = simulated.tune(FORKS).folder
    for name in "a.cl", "a.log":
        (outside.folder / name).write_text("precious")
    (folder / "failed_builds").symlink_to(outside.folder)
    before = outside.state()
    with pytest.raises(tuner.InputError, match="failed_builds: is a link"):
        simulated.tune(FORKS)
    assert not simulated.tune(FORKS, fresh=True).unsolved
    assert outside.state() == before and not (folder / "failed_builds").is_symlink()


@every_kind
@pytest.mark.parametrize("words", [("merge", "--fresh"), ("export",)])
def test_the_output_of_a_merge_or_an_export(simulated, command, outside, tmp_path, kind, words):
    folder, output = simulated.tune(FORKS).folder, tmp_path / "output"
    assert command(*words, folder, "-o", output).status == 0
    outside.link_all(output, kind)
    before = outside.state()
    simulated.tune({"X": [3]}, [(9, 9, 9)], fresh=True)
    assert command(*words, folder, "-o", output).status == 0
    assert outside.state() == before
    assert not any(path.is_symlink() for path in output.iterdir() if path.name[0] != ".")


@every_kind
def test_an_embedding(command, outside, tmp_path, kind):
    words = "export", "--embed", tmp_path / "a.cl", "-o", tmp_path
    (tmp_path / "a.cl").write_text("old")
    if kind != "dangling":
        command(*words)
    outside.link(tmp_path / "kernels.hpp", kind)
    before = outside.state()
    (tmp_path / "a.cl").write_text("newer")
    assert command(*words).status == 0
    assert outside.state() == before and "newer" in (tmp_path / "kernels.hpp").read_text()


@pytest.mark.parametrize("name", ["report.html", ".report.html.draft"])
def test_a_link_to_a_folder_gives_way_to_a_file(outside, tmp_path, name):
    (tmp_path / name).symlink_to(outside.folder)
    replace_file(tmp_path / "report.html", "page")
    assert (tmp_path / "report.html").read_text() == "page" and outside.state() == {}
