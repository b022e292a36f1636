"""Random tables survive saving, and damaged files get a message."""

import csv
import io
import re
from fractions import Fraction
from random import Random

import pytest

from desktop_app.core.payoff_table import table_of
from desktop_app.games.dilemma.files.answers import Answers
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.nfg import to_nfg
from desktop_app.games.dilemma.files.reading import read_pasted, read_table
from desktop_app.games.dilemma.files.saved_sheet import to_csv
from tests.paths import SAMPLES

PIECES = [*"\"'\\/,;|(){}=+-@#.1 0é石", "May 5", "TRUE", "Title", "sep=", "NFG 1", "1/2", "5, 5"]
DAMAGE = [*PIECES, "\n", "\t", "\0", "1e999999999", "9" * 5000, "/0", "", "", ",,", "\n\n"]


def random_table(rng, size=None):
    def names(count):
        found = {}
        while len(found) < count:
            found["".join(rng.choices(PIECES, k=rng.randint(1, 5))).strip() or "a"] = None
        return list(found)

    def payoff():
        return Fraction(rng.randint(-2000, 2000), rng.choice([1, 1, 3, 8, 10**20]))

    rows, columns = size or (rng.randint(1, 4), rng.randint(1, 4))
    cells = [[(payoff(), payoff()) for _ in range(columns)] for _ in range(rows)]
    title = rng.choice(["", *names(2)])
    return table_of(names(2), (names(rows), names(columns)), cells, title)


def resaved(data, opened_with, saved_with):
    """As a spreadsheet does it: padded to a rectangle. No cell may look like a value to it."""
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=opened_with))
    for cell in (cell for row in rows[1:] for cell in row):
        assert not re.match(r"\s*[-+=@\d]|(TRUE|May \d+|\([\d,. ]+\))$", cell)
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=saved_with).writerows(r + [""] * (width - len(r)) for r in rows)
    return text.getvalue()


def test_what_is_saved_reads_back():
    rng = Random(1)
    for _ in range(100):
        table, between = random_table(rng), rng.choice(",;")
        sheet = to_csv(table, between)
        for data in (sheet, to_nfg(table), to_nfg(table, outcomes=False)):
            assert read_pasted(data.decode()).table == table
        assert read_pasted(resaved(sheet, between, rng.choice(",;\t"))).table == table


@pytest.mark.parametrize(("ours", "theirs"), [",;", ";,"])
def test_a_spreadsheet_that_expects_another_separator(ours, theirs):
    table = read_table(SAMPLES / "tables" / "title_and_brackets.csv").table
    assert read_pasted(resaved(to_csv(table, ours), theirs, theirs)).table == table


@pytest.mark.parametrize("save", [to_csv, to_nfg])
def test_the_largest_table(tmp_path, save):
    table = random_table(Random(2), (100, 100))
    (tmp_path / "big").write_bytes(save(table))
    assert read_table(tmp_path / "big").table == table


def test_tables_in_any_mix_of_styles():
    rng = Random(3)
    for _ in range(200):
        height, width = rng.randint(2, 4), rng.randint(2, 4)
        form = rng.choice(["{}, {}", "({}, {})", "{}; {}", "({}|{})", "{}"])
        point, minus = rng.choice(".,") if ";" in form else ".", rng.choice("-−–")
        values = [[rng.randint(-40, 40) / 4 for _ in range(2)] for _ in range(height * width)]
        texts = [form.format(*pair).replace(".", point).replace("-", minus) for pair in values]
        grid = [texts[n : n + width] for n in range(0, len(texts), width)]
        if rng.random() < 0.7:
            grid = [[f"plan {n}", *row] for n, row in enumerate(grid)]
        if rng.random() < 0.7:
            corner = [rng.choice(["", "Us / Them"])] * (len(grid[0]) - width)
            grid.insert(0, corner + [f"reply {n}" for n in range(width)])
        grid = [["Game 3, part 2"], []] * rng.randint(0, 1) + grid + [[]] * rng.randint(0, 2)
        text, margin = io.StringIO(), [""] * rng.randint(0, 1)
        csv.writer(text, delimiter=rng.choice(",;\t")).writerows(margin + row for row in grid)
        table = read_pasted(text.getvalue()).table
        read = [table.at(row, column) for row in range(height) for column in range(width)]
        assert read == [(a, -a if form == "{}" else b) for a, b in values], text.getvalue()


@pytest.mark.parametrize("pattern", ["table*/*.csv", "table*/*.txt", "table*/*.nfg"])
def test_damaged_files_give_a_table_or_a_message(tmp_path, pattern):
    rng, path = Random(4), tmp_path / "damaged"
    samples = [each.read_bytes() for each in sorted(SAMPLES.glob(pattern))]
    for _ in range(300):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 5)):
            at = rng.randint(0, len(data))
            piece = rng.choice(DAMAGE).encode() if rng.random() < 0.9 else rng.randbytes(2)
            data[at : at + rng.choice([0, 1, 1, 8, 40])] = piece
        path.write_bytes(data)
        try:
            table = read_table(path, Answers(rng.choice(["", "pairs", "decimals"]))).table
        except TableError as error:
            assert 10 < len(str(error)) < 500
            assert error.line is None or 1 <= error.line <= len(data.splitlines()) + 1
        else:
            assert read_pasted(to_csv(table).decode()).table == table
