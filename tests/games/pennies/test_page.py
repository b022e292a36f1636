import pytest

from desktop_app.match.live.seat import PERSON, Who
from desktop_app.ui.page.score import Scoreboard
from tests.ui.resizing import scrolls
from tests.ui.student import settle

COPIER = "def choose_move(theirs, mine):\n    return theirs[-1] if theirs else 'H'\n"


@pytest.fixture
def student(student):
    student.click(student.window.home.cards["pennies"])
    return student


def play(student, keys):
    for key in keys:
        rounds = len(student.match.record.results)
        student.press(key)
        student.until(lambda rounds=rounds: len(student.match.record.results) > rounds)


def coins(student, seat):
    return "".join(student.match.referee.state.played[seat])


def open_tab(student, place):
    tabs = student.page.why.tabs
    student.click(tabs, tabs.tabRect(place).center())


def test_a_new_student_meets_shannon_who_wins_by_matching(student):
    hands = student.page.board.hands
    assert student.match.seats == [Who("built-in", "shannon"), PERSON]
    assert hands.accessibleDescription() == "Shannon: Wins if they match. You: Wins if they differ."
    play(student, "H" * 30)
    assert hands.headline == {"H": "They match!", "T": "They differ!"}[coins(student, 0)[-1]]
    assert hands.verdict == f"Shannon won {coins(student, 0).count('H')} of 30. Luck wins about 15."
    assert student.page.findChild(Scoreboard).parts[1] == "Round 30"
    student.click("Swap")
    assert hands.accessibleDescription() == "You: Wins if they match. Shannon: Wins if they differ."


def test_letters_digits_and_arrows_play_even_after_a_click(student):
    play(student, ["H", "T", "1", "2", "Left", "Right"])
    student.play_rps("H")
    play(student, ["Right", "Left", "T"])
    assert coins(student, 1) == "HTHTHTHTHT"


def test_why_shows_the_cell_that_was_used_and_a_past_round_as_it_was(student):
    why, strip = student.page.why, student.page.match_view.strip
    assert why.memory.shape.cells == ((),) * 8
    play(student, "H" * 12)
    then = why.memory.shape, why.sentence.text()
    before, last = ("lost" if coin == "H" else "won" for coin in coins(student, 0)[-3:-1])
    assert f"The one used: {before}, stayed, {last}:" in why.memory.accessibleName()
    assert f"you had {before}, stayed, then {last}." in why.sentence.text()
    assert sum(map(len, why.memory.shape.cells)) >= 2
    play(student, "THTH")
    student.click(strip, strip.tile(11).center().toPoint())
    assert (why.memory.shape, why.sentence.text()) == then


def test_the_memory_is_there_after_a_restart(student, new_student):
    play(student, "HTTHHT")
    shape = student.page.why.memory.shape
    student.leave()
    again = new_student()
    again.click(again.window.home.cards["pennies"])
    assert again.page.why.memory.shape == shape


def test_a_duel_shows_either_machine_and_other_players_get_the_table(student):
    why = student.page.why
    student.seat("Shannon", "SEER")
    for _ in range(4):
        student.click("Step")
    student.until(lambda: len(student.match.record.results) == 4)
    assert why.memory.shape.machine == "shannon"
    assert [why.tabs.tabText(seat) for seat in (0, 1)] == ["Shannon", "SEER"]
    open_tab(student, 1)
    assert why.memory.shape.machine == "seer"
    assert "SEER had" in why.sentence.text()
    open_tab(student, 2)
    assert why.habits.isVisible()
    student.seat("Predictor", "You")
    student.play_rps("HHH")
    assert not why.memory.isVisible()
    assert "you had played heads most" in why.habits.sentence.text()


@pytest.mark.parametrize(("seats", "winning"), [(("Shannon", "You"), "H"), (("You", "SEER"), "T")])
def test_code_takes_the_opponents_seat_and_wins_there_by_matching(student, seats, winning):
    student.seat(*seats)
    student.play_rps("TH")
    student.paste_code(COPIER)
    student.press("F5")
    other = 1 - seats.index("You")
    student.until(lambda: student.match.seats[other].kind == "code")
    student.play_rps("HHH")
    assert coins(student, other)[2:] == winning * 3
    assert [result.winner for result in student.match.record.results[2:]] == [other] * 3


@pytest.mark.parametrize("seats", [("Shannon", "SEER"), ("Win stay", "Always heads")])
def test_it_fits_a_small_screen_beside_the_code_and_a_lesson(student, seats):
    student.window.resize(1280, 680)
    student.seat(*seats)
    student.click("Code")
    student.click("Lesson")
    settle()
    assert not scrolls(student.page.board)
