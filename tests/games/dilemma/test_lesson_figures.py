"""What "Payoff tables" claims is what the program does."""

from fractions import Fraction

from desktop_app.api import player
from desktop_app.games.dilemma.ready_tables import ready_table
from desktop_app.solve.dominance import dominant
from desktop_app.solve.equilibria import solve
from desktop_app.solve.table_facts import pareto, pure_bounds, pure_equilibria, switches
from tests.lessons.shipped import lesson_text

TEXT = lesson_text("dilemma", "payoff-tables").replace("−", "-")
DILEMMA, TEACHER, ODD, RPS, CHICKEN, HUNT = map(
    ready_table,
    (
        "dilemma",
        "teacher-and-student",
        "odd-or-even",
        "rock-paper-scissors",
        "chicken",
        "stag-hunt",
    ),
)
HALF, THIRD = Fraction(1, 2), Fraction(1, 3)


def replies(table, *mix):
    """What each column pays its player against a mix of the rows."""
    columns = zip(*table.payoffs[1], strict=True)
    return [sum(p * paid for p, paid in zip(mix, column, strict=True)) for column in columns]


def test_the_prisoners():
    (caught, free), (betrayed, quiet) = DILEMMA.payoffs[0]
    assert f"{free} beats {quiet}." in TEXT
    assert f"{caught} beats {betrayed}." in TEXT
    assert [dominant(*DILEMMA.payoffs, seat) for seat in (0, 1)] == [(0, True)] * 2
    assert [each.payoffs for each in solve(*DILEMMA.payoffs).equilibria] == [(caught, caught)]
    assert sorted(pareto(*DILEMMA.payoffs)) == [(0, 1), (1, 0), (1, 1)]
    confessing, lying = replies(DILEMMA, -1, 2)
    assert confessing == lying
    assert "They cross at p = -1." in TEXT


def test_ten_rounds_with_tit_for_tat():
    tit_for_tat, names = player("dilemma", "tit-for-tat"), DILEMMA.strategies[0]
    for row, move in enumerate(names):
        answers = []
        for played in range(10):
            answers.append(tit_for_tat([move] * played, answers.copy()))
        total = sum(DILEMMA.at(row, names.index(answer))[0] for answer in answers)
        assert f"That makes {total}." in TEXT


def test_the_teacher_and_the_student():
    good, bad, mixed = solve(*TEACHER.payoffs).equilibria
    assert {good.payoffs, bad.payoffs} == {(5, 5), (0, 0)}
    assert [TEACHER.at(*cell) for cell in pareto(*TEACHER.payoffs)] == [(5, 5)]
    for p in (0, HALF, 1):
        assert replies(TEACHER, p, 1 - p) == [10 * p - 5, 2 * p]
    assert "**10p - 5** by attending, and **2p** by sleeping" in TEXT
    assert f"At {mixed.row[0]}, both of the student's moves pay {mixed.payoffs[1]}." in TEXT
    assert f"attends with chance {mixed.column[0]}." in TEXT


def test_odd_or_even():
    assert pure_equilibria(*ODD.payoffs) == []
    bounds = pure_bounds(ODD.payoffs[0])
    assert f"it is from {bounds.maximin} to {bounds.minimax}" in TEXT
    [only] = solve(*ODD.payoffs).equilibria
    assert only.row == only.column == (HALF, HALF)
    assert f"so the value is {only.payoffs[0]}." in TEXT


def test_three_planes():
    rock, paper, scissors = replies(RPS, HALF, HALF, 0)
    assert f"draws half and loses half, so it pays {rock}." in TEXT
    assert f"wins half and draws half, so it pays {paper}." in TEXT
    assert f"loses to your rock, so it pays {scissors}." in TEXT
    assert [each.row for each in solve(*RPS.payoffs).equilibria] == [(THIRD,) * 3]


def test_playing_safe_is_no_equilibrium_in_chicken():
    swerve, straight = map(min, CHICKEN.payoffs[0])
    assert f"at worst you get {swerve}, not {straight}." in TEXT
    assert pure_bounds(CHICKEN.payoffs[0]).row == 0
    assert switches(*CHICKEN.payoffs, (0, 0)) == ((1, 1), (1, 1))
    assert f"pay {CHICKEN.at(1, 0)[0]} instead of {CHICKEN.at(0, 0)[0]}." in TEXT


def test_the_stag_hunt_becomes_a_dilemma():
    a, b = ([list(row) for row in payoffs] for payoffs in HUNT.payoffs)
    assert dominant(a, b, 0) is None
    a[1][0] = b[0][1] = Fraction(5)
    assert dominant(a, b, 0) == dominant(a, b, 1) == (1, True)
    assert f"both get {a[1][1]}, though both could have had {a[0][0]}." in TEXT
