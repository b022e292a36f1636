from desktop_app.core.explain import Lookahead
from desktop_app.core.resources import game_resource


def test_evaluate_takes_the_next_move_and_shows_its_values(student):
    student.click(student.window.home.cards["connect-four"])
    student.paste_code(game_resource("connect-four", "starters", "evaluate_bot.py").read_text())
    student.press("F5")
    student.sees("Your code is ready")
    live_seats, plays = student.match.live_seats, student.match.record.plays
    student.until(lambda: not live_seats[1].busy)
    student.page.board.setFocus()
    student.press("0")
    student.until(lambda: len(plays) == 2)
    assert isinstance(plays[1].decision.why.shape, Lookahead)
    assert "boards for alpha-beta" in plays[1].decision.why.sentence

    student.paste_code("def evaluate(board):\n    return 1 / board[5].count('Z')\n")
    student.press("F5")
    student.until(lambda: live_seats[1].newest.text.startswith("def") and not live_seats[1].busy)
    student.page.board.setFocus()
    student.press("0")
    student.sees("Line 2")
    assert "board[5] = ['X'" in student.reads()
