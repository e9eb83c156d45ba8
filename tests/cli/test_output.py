import sys

import pytest

from tuner.cli.output import kernel_label, print_table, table_name


def test_a_kernels_label_has_its_family_its_tile_and_any_splits():
    names = "T_mma_MT64x32x16_GSU1_WG8", "T_mma_MT64x32x16_GSU12_WG8", "T_custom_mine_" + "X1" * 9
    labels = ["mma 64x32x16", "mma 64x32x16/12", "custom_mine_X1X..."]
    assert [kernel_label(name, "T") for name in names] == labels


def test_a_table_has_labels_only_where_it_has_a_width(monkeypatch):
    name = "T_mma_MT64x32x16_WG8"
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: False)
    assert table_name(name, "T") == "mma_MT64x32x16_WG8"
    monkeypatch.setenv("COLUMNS", "80")
    assert table_name(name, "T") == "mma 64x32x16"
    assert table_name(name, "T", is_full=True) == "mma_MT64x32x16_WG8"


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
