"""Switching a rule, solving the game, and trying every list. Needs the `bench` extra."""

from random import Random

from tests.benchmarks.measuring import STALL, Figure, in_a_window, in_turns, milliseconds, run_loop


def time_switches(student):
    """From the click to the repainted window, the first switches after a start included."""
    student.click(student.window.home.cards["tic-tac-toe"])
    student.wait(0.5)
    rows = Random(1).choices(student.page.why.rules.list.rows, k=60)
    return max(milliseconds(lambda row=row: student.click(row)) for row in rows)


def rule_switch():
    yield Figure("Slowest of 60 rule switches / the limit", in_a_window(time_switches), 50, "ms", 1)


def solving():
    from easyAI import Negamax, TranspositionTable
    from easyAI.games import TicTacToe

    from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares
    from desktop_app.solve.minimax import Minimax

    class Remembered(TicTacToe):
        def ttentry(self):
            return (*self.board, self.current_player)

    def ours():
        open_squares.cache_clear()
        return milliseconds(lambda: Minimax(GAME).search(EMPTY))

    mine, plain, tabled = in_turns(
        ours,
        lambda: milliseconds(lambda: Negamax(9)(TicTacToe([None, None]))),
        lambda: milliseconds(lambda: Negamax(9, tt=TranspositionTable())(Remembered([None, None]))),
    )
    yield Figure("Solving from the empty board / easyAI's Negamax", mine, plain, "ms", 1 / 5)
    yield Figure("The same / Negamax with its transposition table", mine, tabled, "ms")


def time_every_list(student):
    student.click(student.window.home.cards["tic-tac-toe"])
    student.wait(0.5)
    student.button("Try every list").click()
    return run_loop(student.page.why.rules.search.verdict.text)


def every_list():
    took, stall = in_a_window(time_every_list)
    yield Figure("Every list of rules, in the window / the limit", took, 5000, "ms", 1)
    yield Figure("Longest stall meanwhile / the limit", stall, STALL, "ms", 1)


BENCHMARKS = (rule_switch, solving, every_list)
