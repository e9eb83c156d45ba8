import csv

import pytest

from tuner.gemm.problem import scalar
from tuner.reporting.files import csv_text


@pytest.mark.parametrize("text", ["=1+1", "+cmd|x", "-A1", "@SUM(A1)", "\t=1", ' =HYPERLINK("x")'])
def test_text_that_a_spreadsheet_would_run_stays_text(text):
    assert next(csv.reader([csv_text([[text]])])) == [f"'{text}"]


def test_numbers_and_other_text_are_left_alone():
    assert (
        csv_text([[-1, -0.5, "-1.5", "1+2j", "a=b", None, "'=1"]]) == "-1,-0.5,-1.5,1+2j,a=b,,'=1\n"
    )


def test_a_negative_complex_number_is_no_formula_and_reads_back():
    cell = csv_text([["-1+2j"]]).strip()
    assert (cell, scalar(cell)) == ("(-1+2j)", -1 + 2j)
