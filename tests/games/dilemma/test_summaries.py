"""Working written around a table is left out or asked about, and strategies are kept."""

from fractions import Fraction
from random import Random
from statistics import mean

import pytest

from desktop_app.core.payoff_table import table_of
from desktop_app.games.dilemma.files.answers import AmbiguousTable, Answers
from desktop_app.games.dilemma.files.reading import read_pasted
from desktop_app.games.dilemma.files.saved_sheet import to_csv
from desktop_app.games.dilemma.ready_tables import READY, ready_table

GAME = ((1, -1), (-2, 3))
LEAVE_OUT, KEEP = Answers(summaries="leave-out"), Answers(summaries="keep")
WORDS = ["Apples", "Beans", "Corn", "Dates", "Figs", "Rain", "Sun", "Fog", "Wind", "Snow"]


def written(rows, between=","):
    return "\n".join(between.join(map(str, row)) for row in rows)


def random_matrix(rng, height, width, most=20):
    return [[rng.randint(-most, most) for _ in range(width)] for _ in range(height)]


def rounded(value):
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def figures(matrix, chances):
    """For each row of the matrix."""
    best = [max(column) for column in zip(*matrix, strict=True)]
    ways = [
        min,
        max,
        sum,
        lambda row: rounded(mean(row)),
        lambda row: max(most - x for most, x in zip(best, row, strict=True)),
    ]
    if chances:
        ways.append(lambda row: rounded(sum(p * x for p, x in zip(chances, row, strict=True))))
    return [[way(row) for row in matrix] for way in ways]


def with_working(rng):
    """A game's first matrix, and a sheet of it with working under meaningless names, or none."""
    height, width = rng.randint(2, 4), rng.randint(2, 4)
    a, paired = random_matrix(rng, height, width), rng.random() < 0.4
    b = random_matrix(rng, height, width) if paired else [[-x for x in row] for row in a]
    cuts = sorted(rng.sample(range(1, 20), width - 1))
    chances = [(y - x) / 20 for x, y in zip([0, *cuts], [*cuts, 20], strict=True)]
    chances = chances if rng.random() < 0.3 else []
    columns = rng.sample(figures(rng.choice([a, b]) if paired else a, chances), rng.randint(1, 3))
    rows = rng.sample(figures(list(zip(*rng.choice([a, b]), strict=True)), []), rng.randint(0, 2))
    rows += [chances] if chances else []
    label = rng.choice([lambda: "", lambda: "".join(rng.sample("ghjkvwz", 5))])
    sheet = [["", *WORDS[5 : 5 + width]]]
    for name, first, second in zip(WORDS, a, b, strict=False):
        pairs = zip(first, second, strict=True)
        sheet.append([name, *(f"({x}, {y})" if paired else x for x, y in pairs)])
    at = rng.choice([1, width + 1])
    for column in columns:
        for row, cell in zip(sheet, [label(), *column], strict=True):
            row.insert(at, cell)
    top = rng.choice([1, height + 1])
    for line in rows:
        row = [label(), *line]
        row[at:at] = [""] * len(columns)
        sheet.insert(top, row)
    if rng.random() < 0.2:
        sheet = [row[1:] for row in sheet[1:]]
    return tuple(map(tuple, a)), written(sheet, rng.choice(",;\t"))


def test_working_under_any_name_is_left_out_or_asked_about():
    rng = Random(1)
    for _ in range(80):
        matrix, text = with_working(rng)
        try:
            reading = read_pasted(text)
        except AmbiguousTable:
            reading = read_pasted(text, LEAVE_OUT)
            if reading.table.size < (len(matrix), len(matrix[0])):
                continue  # A strategy happens to look like working too, and the question named it.
        assert reading.table.payoffs[0] == matrix, text
        assert reading.left_out


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,Total\nc,1,-1,0\nd,-2,3,1\nTotal,-1,2,1",
        ",a,b,Row min\nc,1,-1,-1\nd,-2,3,-2\nColumn max,1,3,",
        ",a,b,Row min\nc,1,-1,-1*\nd,-2,3,\nMax,1,3,",
        ",a,b,Min,\nc,1,-1,-1,maximin\nd,-2,3,-2",
        ",Schlechtester Fall,a,b\nc,-1,1,-1\nd,-2,-2,3",
        ";a;b;Moyenne\nc;1;-1;0\nd;-2;3;0,5",
        ",a,b,合計\nc,1,-1,0\nd,-2,3,1",
        ",a,b,Remarks\nc,1,-1,checked\nd,-2,3,",
        ",a,Total,b\nc,1,0,-1\nd,-2,1,3",
        ",a,b,\nc,1,-1,-1\nd,-2,3,-2",
        ",a,b,EV\nProbability,0.25,0.75,\nc,1,-1,-0.5\nd,-2,3,1.75",
        ",a,b,EMV\nc,1,-1,-0.33\nd,-2,3,1.33\np,1/3,2/3,1",
        ",25%,75%\n,a,b,Expected value\nc,1,-1,-0.5\nd,-2,3,1.75",
        ",a (0.25),b (0.75),Expected\nc,1,-1,-0.5\nd,-2,3,1.75",
        ",a,b,Max regret\nc,1,-1,4\nd,-2,3,3",
        ",a,b,Regret a,Regret b\nc,1,-1,0,4\nd,-2,3,3,0",
        ",a,b,\nc,1,-1,p\nd,-2,3,1-p\n,q,1-q,",
        ",,q,1-q\n,,a,b\np,c,1,-1\n1-p,d,-2,3",
        ",,a,b\n5/7,c,1,-1\n2/7,d,-2,3",
        ",a,b\nc,1,-1\nd,-2,3\n\nMaximin,-1",
        ',a,b,Zzz\nc,"1, 4","-1, 5",9\nd,"-2, 0","3, 7",7',
        ',a,b,Total\nc,"1, 4","-1, 5","0, 9"\nd,"-2, 0","3, 7","1, 7"',
        ',a,b,Worst\nc,"1, 4","-1, 5","-1, 5"\nd,"-2, 0","3, 7","-2, 0"',
        ",a,,b,,Min\nc,1,4,-1,5,-1\nd,-2,0,3,7,-2",
    ],
)
def test_what_is_plainly_working_is_left_out_and_named(text):
    reading = read_pasted(text)
    assert (reading.table.payoffs[0], reading.table.strategies[0]) == (GAME, ("c", "d"))
    assert reading.left_out


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,Bunker\nc,1,-1,-1\nd,-2,3,-2",
        ",a,b,Max effort\nc,1,-1,1\nd,-2,3,3",
        ",a,b,Total\nc,1,-1,9\nd,-2,3,9",
        ",a,b,Expected value\nc,1,-1,0.2\nd,-2,3,0",
        ",a,b\nc,1,-1\nd,-2,3\nWeather,0.3,0.7",
        "1,-1,-1\n-2,3,-2",
        ",Low,High,Max\nc,1,-1,1\nd,-2,3,3",
        ",a,b,Min\nc,1,-1,-1\nd,-2,3,2",
    ],
)
def test_what_could_be_a_strategy_is_asked_about(text):
    with pytest.raises(AmbiguousTable, match="may not be a strategy"):
        read_pasted(text)
    assert read_pasted(text, LEAVE_OUT).table.payoffs[0] == GAME
    assert sorted(read_pasted(text, KEEP).table.size) == [2, 3]


def test_a_strategy_beside_working_is_not_dropped_for_a_coincidence():
    text = "\ta\tb\tMin\nc\t1, 1\t2, 2\t1\nd\t5, 3\t4, 6\t4\nFlee\t5, 3\t4, 6\t4"
    assert read_pasted(text, KEEP).table.size == (3, 2)


def test_two_unnamed_summaries_are_not_taken_for_the_halves_of_pairs():
    text = ",a,b\nc,1,-1,-1,1\nd,-2,3,-2,3"
    with pytest.raises(AmbiguousTable):
        read_pasted(text)
    assert read_pasted(text, LEAVE_OUT).table.payoffs[0] == GAME
    assert read_pasted(text, KEEP).table.at(0, 1) == (-1, 1)


def test_what_was_left_out_can_be_put_back():
    text = ",a,b,Total\nc,1,-1,0\nd,-2,3,1"
    [choice] = [note.otherwise for note in read_pasted(text).notes if note.otherwise]
    assert read_pasted(text, choice.added_to(Answers())).table.size == (2, 3)


@pytest.mark.parametrize(
    "text",
    [
        "0,-1,1\n1,0,-1\n-1,1,0",
        "1,0,0\n0,1,0\n0,0,1",
        ",a,b,c\nx,1,-1,-1\ny,-2,3,-2",
        ",left,middle,right\nx,1,-1,0\ny,-2,3,1",
        ",Spring,Summer,Fall\nx,5,1,4\ny,-2,3,0",
        ",Min,Mid,Max\nx,5,1,3\ny,-2,3,0",
        ",Peace,Raid,Total war\nx,5,1,3.5\ny,-2,3,0",
        ",Good,Poor,Average\nx,5,1,4\ny,-2,3,0",
        ",Rain,Sun\nApples,0.3,0.7\nBeans,0.6,0.4\nCorn,0.9,0.1",
    ],
)
def test_ordinary_tables_are_not_asked_about(text):
    assert not read_pasted(text).left_out


@pytest.mark.parametrize("table", list(map(ready_table, READY)), ids=list(READY))
def test_the_ready_games_are_read_without_their_names(table):
    rows = zip(*table.payoffs, strict=True)
    text = written([[f"({a}, {b})" for a, b in zip(*row, strict=True)] for row in rows])
    assert read_pasted(text).table.payoffs == table.payoffs


def test_random_tables_keep_every_strategy_and_are_seldom_asked_about():
    rng, asked = Random(2), 0
    for _ in range(100):
        height, width = rng.randint(2, 5), rng.randint(2, 5)
        matrix = random_matrix(rng, height, width, 9)
        rows = [[name, *row] for name, row in zip(WORDS, matrix, strict=False)]
        try:
            size = read_pasted(written([["", *WORDS[5 : 5 + width]], *rows])).table.size
        except AmbiguousTable:
            asked += 1
        else:
            assert size == (height, width)
    assert asked <= 3


def test_a_saved_table_keeps_strategies_that_look_like_working():
    half = Fraction(1, 2)
    cells = [[(1, 2), (3, 4), (4, 6)], [(5, 6), (7, 8), (12, 14)], [(half, half)] * 2 + [(1, 1)]]
    table = table_of("AB", (("a", "b", "Probability"), ("[[c]]", "d", "Total")), cells)
    assert read_pasted(to_csv(table).decode()) == (table, [], [])
