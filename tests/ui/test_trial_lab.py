from desktop_app.analysis.trial_terms import MINE

TIMID = "def choose_move(cards, dealer_card):\n    return 'stand'\n"


def open_trial(student, game, code, games):
    student.window.open_game(game)
    student.paste_code(code)
    lab = student.page.labs.open("trial")
    lab.games = games
    return lab


def test_a_bot_is_scored_beside_the_best_and_another_player(student):
    lab = open_trial(student, "blackjack", TIMID, 2000)
    student.pick(lab.players, "Random")
    student.click(lab.start)
    student.sees("more points than your bot.")
    student.sees("your bot chose 'stand', and Exact chooses 'hit'")
    assert [each.name for each in lab.scores.scores] == ["Exact", "Your bot", "Random"]
    assert [line.points[-1][0] for line in lab.chart.canvas.lines] == [2000] * 3
    student.paste_code(TIMID.replace("stand", "hit"))
    student.sees("The code has changed since this run")


def test_a_fault_is_shown_at_its_line(student):
    code = "def choose_move(mine, theirs, total):\n    if total > 9:\n        return hodl\n"
    lab = open_trial(student, "pig", code + "    return 'roll'\n", 100)
    student.click(lab.start)
    student.sees("Your bot slipped. It went wrong in game")
    student.sees("Line 3")


def test_stopping_keeps_the_games_played(student):
    lab = open_trial(student, "blackjack", TIMID, 10**6)
    student.click(lab.start)
    student.until(lambda: lab.news.get("played", 0) > 100)
    student.click("Stop")
    student.sees("Stopped early")
    assert MINE in lab.news["players"]
