import csv
import io
from fractions import Fraction
from math import inf, nan

import numpy as np
import pytest

from desktop_app.workspace.csv_writer import Verbatim, csv_bytes, fixed


def cells(row, separators):
    data = csv_bytes([row], separators)
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    [read] = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separators[0])
    return read


@pytest.mark.parametrize("separators", [(",", "."), (";", ","), ("\t", ",")])
def test_every_kind_of_number_takes_the_decimal_mark(separators):
    row = [-3, True, np.int64(7), -0.25, np.float64(1.5), Fraction(1, 8), 1e-7, fixed(-1e-9)]
    wanted = ["-3", "1", "7", "-0.25", "1.5", "0.125", "0.0000001", "0.0000"]
    assert cells(row, separators) == [each.replace(".", separators[1]) for each in wanted]


def test_what_is_no_number_leaves_its_cell_empty():
    assert cells([None, nan, -inf, fixed(inf), ""], (",", ".")) == [""] * 5


def test_text_stays_text():
    row = ["=1+1", "-2", "1.5", "May 4", "Zoë; v1.2", Verbatim("(1 | 2)")]
    assert cells(row, (";", ",")) == ["'=1+1", "'-2", "'1.5", "'May 4", "Zoë; v1.2", "(1 | 2)"]
