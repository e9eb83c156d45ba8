import sys

import pytest

from tuner.cli.output import kernel_label, print_table


def test_a_kernels_label_has_its_family_its_tile_and_any_splits():
    names = "T_mma_MT64x32x16_GSU1_WG8", "T_mma_MT64x32x16_GSU12_WG8", "T_custom_mine_" + "X1" * 9
    labels = ["mma 64x32x16", "mma 64x32x16/12", "custom_mine_X1X..."]
    assert [kernel_label(name, "T") for name in names] == labels


@pytest.mark.parametrize("width", [20, 50, 80, 200])
def test_a_table_loses_nothing_on_a_narrow_terminal(monkeypatch, capsys, width):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("TERM", "xterm")
    columns = "problem", ">with copies / kernel", ">us", "verdict", "remark", "solution"
    print_table("", columns, [("s NN 4096x4096x4096", "1,234.5", "7.5", "yes", "", "Q" * 70)])
    said = capsys.readouterr().out
    assert said.count("Q") == 70
    assert [word for word in ("4096x4096x4096", "1,234.5", "7.5", "yes") if word not in said] == []
