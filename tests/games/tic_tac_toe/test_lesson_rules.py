"""What "Eight rules" claims is what the program does."""

from desktop_app.games.tic_tac_toe.players.rules import ALL
from desktop_app.games.tic_tac_toe.rule_lists import LISTS, tallies
from desktop_app.games.tic_tac_toe.rules import GAME
from desktop_app.players.rule_order import read_order
from desktop_app.solve.minimax import Minimax
from desktop_app.student_lib import eight_rules
from tests.games.tic_tac_toe.positions import ALL_POSITIONS
from tests.lessons.shipped import lesson_text

RULES = lesson_text("tic-tac-toe", "eight-rules")


def test_the_forks_and_the_trap():
    assert eight_rules.fork_squares(list("XO  X   O"), "X") == [3, 6]
    assert 6 in eight_rules.fork_squares(list("X O O   X"), "X")
    assert Minimax(GAME).best_moves("X   O   X") == [1, 3, 5, 7]
    assert Minimax(GAME).best_moves("X        ") == [4]
    lines = "".join(str(sum(square in line for line in eight_rules.LINES)) for square in range(9))
    assert f"board:{lines[:3]}/{lines[3]}?{lines[5]}/{lines[6:]}" in RULES
    assert f"[x] It is on {lines[4]} lines" in RULES


def test_what_changing_the_rules_does():
    def lost(order):
        return [each.lost for each in tallies(read_order(order))]

    assert f"loses {lost('21345678')[1]} games as O" in RULES
    assert [count > 0 for count in lost("12347568")] == [False, True]
    assert lost("12457") == lost("1245") == [0, 0]
    assert tallies(read_order("1234567")) == tallies(ALL)
    full, no_fork = tallies(ALL)[0], tallies(read_order("1245678"))[0]
    assert (
        f"{full.won} of {full.games} games with it, and {no_fork.won} of {no_fork.games}" in RULES
    )
    assert f"just {sum(each.games for each in tallies(ALL))} games" in RULES
    assert f"{LISTS:,} different lists" in RULES
    assert f"only {len(ALL_POSITIONS):,} positions" in RULES
