import pytest

HONEST = "def choose_move(card, actions):\n    return 'bet' if card == 'K' else 'pass'\n"


def open_lab(student, game, key, code=None, samples=60):
    student.shell.open_game(game)
    if code:
        student.paste_code(code)
    lab = student.page.labs.open(key)
    lab.samples = samples
    return lab


def test_cfr_steps_then_trains_until_it_cannot_be_beaten(student):
    lab = open_lab(student, "kuhn", "regret")
    assert "Jack, first to act: bet 50% (a bluff)" in lab.bars.accessibleName()
    student.click("One step")
    assert lab.cfr.iterations == 1
    lab._timer.setInterval(0)
    student.click(lab.start)
    student.sees("Nobody told it to bluff")
    student.until(lambda: not lab.running)
    assert lab.falling.canvas.lines[0].points[-1][1] < 0.001
    student.click("Value")
    assert lab.nearing.isVisible()
    assert lab.nearing.canvas.lines[0].points[-1][1] == pytest.approx(-1 / 18, abs=0.001)
    student.click("Reset")
    assert lab.cfr.iterations == 0


def test_cfr_settles_on_half_and_half_in_nil(student):
    lab = open_lab(student, "nil", "regret")
    lab._timer.setInterval(0)
    student.click(lab.start)
    student.until(lambda: not lab.running)
    assert lab.bars.accessibleName().count("top 50%, bottom 50%") == 2


def test_an_honest_bot_is_told_how_it_can_be_beaten(student):
    lab = open_lab(student, "kuhn", "exploit", HONEST, 200)
    student.click(lab.start)
    student.sees("Your bot can be beaten by about 25 points in 100 games.")
    student.sees("An estimate, from")
    student.sees("So bluff with the jack")
    student.paste_code(HONEST.replace("'K'", "'Q'"))
    student.sees("The code has changed since this run")


def test_a_fault_is_shown_at_its_line(student):
    lab = open_lab(student, "kuhn", "exploit", HONEST.replace("'bet'", "bet"))
    student.click(lab.start)
    student.sees("Your bot slipped.")
    student.sees("Line 2")


def test_stopping_judges_the_tries_so_far(student):
    lab = open_lab(student, "nil", "exploit", "def choose_move(seat):\n    return 'top'\n", 10**7)
    student.click(lab.start)
    student.until(lambda: lab.news.get("samples", 0) > 50)
    student.click("Stop")
    student.sees("Going first, it always takes the top. So take the top when you are going second.")
    student.sees("So take the bottom when you are going first.")


def test_the_determinizer_is_shown_beside_cfr(student):
    lab = open_lab(student, "kuhn", "exploit")
    lab.bring_up("determinizer")
    student.sees("Determinizer can be beaten")
    student.sees("no bluff can work")
    assert "CFR: bet" in lab.bars.accessibleName()
