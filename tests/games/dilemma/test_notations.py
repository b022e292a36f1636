"""Slashes, thousands and Python lists."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from desktop_app.core.payoff_table import table_of
from desktop_app.games.dilemma.files.answers import AmbiguousTable, Answers
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.nfg import to_nfg
from desktop_app.games.dilemma.files.reading import read_pasted, read_table
from desktop_app.games.dilemma.files.saved_sheet import to_csv

GAME = (((1, -1), (-2, 3)), ((-1, 1), (2, -3)))
DILEMMA = (((3, 0), (5, 1)), ((3, 5), (0, 1)))
THOUSANDS = ((1500, -2000), (-750, 3250))


@pytest.mark.parametrize(
    "text",
    [
        "3/3,0/5\n5/0,1/1",
        "(3/3),(0/5)\n(5/0),(1/1)",
        "3 / 3\t0 / 5\n5 / 0\t1 / 1",
        "3/+3 0/5\n5/0 1/1",
    ],
)
def test_slashes_that_cannot_be_fractions_make_pairs(text):
    assert read_pasted(text).table.payoffs == DILEMMA


def test_pairs_with_slashes_may_be_negative_or_decimal():
    assert read_pasted("-1/-1;-3/2\n2/-3;1,5/2,5").table.payoffs[1] == ((-1, 2), (-3, 2.5))


@pytest.mark.parametrize(
    "text", ["3/3,1/4\n4/3,2/5", "2/1,1/2\n1/3,3/2", "4/2,1/3\n2/3,3/5", "1.5/2,1/3\n2/3,3/5"]
)
def test_slashes_that_make_odd_fractions_are_asked_about(text):
    with pytest.raises(AmbiguousTable, match="pair of payoffs or a fraction"):
        read_pasted(text)
    top, bottom = map(Fraction, text.split(",")[0].split("/"))
    assert read_pasted(text, Answers(slashes="pairs")).table.at(0, 0) == (top, bottom)
    assert read_pasted(text, Answers(slashes="fractions")).table.at(0, 0)[0] == top / bottom


@pytest.mark.parametrize(
    "text",
    ["1/2,-1/3\n-1/4,5/3", "1/2,1\n0,2/4", "3/6,2/6\n1/6,6/6", '"1/2, 3","1, 1"\n"0, 0","2/2, 1"'],
)
def test_fractions_are_fractions(text):
    assert read_pasted(text).table.at(0, 0)[0] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("1.500;-2.000\n-750;3.250", "points"),
        ("1.500\t-2.000\n-750\t3.250", "points"),
        ("1.500,-2.000\n-750,3.250", "points"),
        ("1.500 €;-2.000 €\n-750 €;3.250 €", "points"),
        ("(1.500; 1);(-2.000; 2)\n(-750; 3);(3.250; 4)", "points"),
        ('"$1,500","-$2,000"\n-$750,"$3,250"', "commas"),
        ("1,500; 1\t-2,000; 2\n-750; 3\t3,250; 4", "commas"),
    ],
)
def test_what_could_be_thousands_is_asked_about(text, topic):
    with pytest.raises(AmbiguousTable, match="thousands") as asked:
        read_pasted(text)
    answers = {choice.value: choice.added_to(Answers()) for choice in asked.value.choices}
    assert asked.value.choices[0].topic == topic
    assert read_pasted(text, answers["thousands"]).table.payoffs[0] == THOUSANDS
    assert read_pasted(text, answers["decimals"]).table.at(0, 0)[0] == 1.5


@pytest.mark.parametrize(
    "text",
    [
        "1.500,00;-2.000,00\n-750,00;3.250,00",
        "1.500;-2.000\n-750,00;3.250",
        "1,500.00\t-2,000.00\n-750.00\t3,250.00",
        "1 500;-2 000\n-750;3 250",
        "1'500;-2'000\n-750;3'250",
    ],
)
def test_thousands_that_the_table_settles(text):
    assert read_pasted(text).table.payoffs[0] == THOUSANDS


def test_other_numbers_settle_a_point():
    for text, first in [
        ("1.500;2.000.000\n1;2", 1500),
        ("1.500;0.25\n1;2", 1.5),
        ("1.500,2.000\n3.250,1.125", 1.5),
        ("1,500\t2,000,000\n1\t2", 1500),
    ]:
        assert read_pasted(text).table.at(0, 0)[0] == first
    with pytest.raises(AmbiguousTable, match="1500"):
        read_pasted("1 500;2 250\n3 100;1 750")


@pytest.mark.parametrize(
    "text",
    [
        "A = [\n    [1, -1],  # high\n    [-2, 3],\n]\n",
        "((1, -1), (-2, 3))",
        "[(1, −1), (−2, 3)]",
        "[1, -1]\n[-2, 3]",
        "[1 -1; -2 3]",
        "A = [1, -1; -2, 3]",
        "import numpy as np\nA = np.array([[1, -1], [-2, 3]], dtype=float)\nprint(A)",
        "My game\n\n[[1., -1.], [-2., 6/2]]",
        ">>> A\narray([[ 1, -1],\n       [-2,  3]])",
        "```python\n[[Fraction(2, 2), -1], [-2, 3]]\n```",
        "A = np.array([[1, -1], [-2, 3]])\nB = -A",
        "M = [[1, -2], [-1, 3]]\nM = np.array(M).T",
        "payoffs = [[1, -1], [-2, 3]]\nA = np.array(payoffs)",
        str(np.array(GAME[0])),
        str(np.array(GAME[0], dtype=float)),
        repr(np.array(GAME[0], dtype=float)),
    ],
)
def test_one_matrix(text):
    assert read_pasted(text).table.payoffs == GAME


@pytest.mark.parametrize(
    "text",
    [
        "[[(3, 3), (0, 5)], [(5, 0), (1, 1)]]",
        "[[[3, 3], [0, 5]], [[5, 0], [1, 1]]]",
        "[(3, 3), (0, 5)]\n[(5, 0), (1, 1)]",
        "R, S, T, P = 3, 0, 5, 1\ngame = [[(R, R), (S, T)], [(T, S), (P, P)]]",
        "A = [[3, 0], [5, 1]]\nB = [[3, 5], [0, 1]]",
        "B = [[3, 5], [0, 1]]; A = [[3, 0], [5, 1]]",
        "A = np.array([[3, 0], [5, 1]])\nB = A.T",
        "[[3, 0], [5, 1]], [[3, 5], [0, 1]]",
        "Row player:\n[[3 0]\n [5 1]]\n\nColumn player:\n[[3 5]\n [0 1]]",
        "y = [[3, 5], [0, 1]]\nx = [[3, 0], [5, 1]]\ng = Game(x, y)\nfor e in g:\n  print(e)",
        "nash.Game(np.array([[3, 0], [5, 1]]), np.array([[3, 5], [0, 1]]))",
        str(np.dstack(DILEMMA)),
    ],
)
def test_both_players_payoffs(text):
    assert read_pasted(text).table.payoffs == DILEMMA


def test_three_levels_of_lists_may_be_two_matrices():
    text = str(np.array(DILEMMA).tolist())
    [choice] = [note.otherwise for note in read_pasted(text).notes]
    assert read_pasted(text, choice.added_to(Answers())).table.payoffs == DILEMMA


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[1, 2], [3]]", "same number"),
        ("[[1, 2], [3, 4]", "brackets"),
        ("A = [[1, 2], [3, 4]]\nA[0][0] = 9", "Line 2.*does not run"),
        ("A = [[1, 2], [3, 4]]\nB = 1 - A", "Line 2.*does not run"),
        ("A = [[1, 2], [3, 4]]\nB = [[1, 2, 3], [4, 5, 6]]", "2×2, 2×3"),
        ("[[(1, 2, 3)], [(1, 2, 3)], [(1, 2, 3)]]", "3×1×3"),
        ("[[1/0, 2], [3, 4]]", "zero"),
        ("[[1e999999, 2], [3, 4]]", "too long"),
        (str(np.zeros((50, 50))), "tolist"),
        ("[" * 5000, "brackets"),
    ],
    ids=lambda value: value[:20],
)
def test_lists_that_are_not_a_table(text, words):
    with pytest.raises(TableError, match=words):
        read_pasted(text)


def test_a_list_is_never_run(tmp_path):
    with pytest.raises(TableError, match="does not run"):
        read_pasted(f"[[open({str(tmp_path / 'made')!r}, 'w').write('x'), 2], [3, 4]]")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("save", [to_csv, to_nfg])
def test_the_longest_numbers_in_the_largest_table_read_back(tmp_path, save):
    rng, names = Random(1), [str(n) for n in range(100)]
    longest = [-(Fraction(*rng.sample(range(10**18), 2)) ** 2) / 9973 for _ in range(20)]
    cells = [[rng.sample(longest, 2) for _ in names] for _ in names]
    table = table_of("AB", (names, names), cells)
    (tmp_path / "big").write_bytes(save(table))
    assert read_table(tmp_path / "big").table == table
