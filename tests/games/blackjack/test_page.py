import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop_app.games.blackjack.rules import Deal, off_the_table
from desktop_app.games.blackjack.ui.cards import worth
from desktop_app.match.live.seat import Who


@pytest.fixture
def page(student):
    student.window.open_game("blackjack")
    student.page.board.setFocus()
    return student.page


def deal(page, cards, face_up, one_deck=False):
    unseen = off_the_table((*cards, face_up)) if one_deck else None
    table = Deal(cards, (face_up,), unseen, False, "choose")
    page.model.do(lambda match: match.new_game(table))


def finished(student):
    why = student.page.why
    student.until(lambda: why.ways.figures and not why.work.working)
    return why.ways.figures


@pytest.mark.parametrize(
    ("cards", "words"),
    [((1, 7), "soft 18"), ((1, 7, 9), "17"), ((1, 10), "blackjack"), ((10, 6, 9), "25, bust")],
)
def test_totals(cards, words):
    assert worth(cards) == words


def test_a_hand_from_the_keyboard(student, page):
    deal(page, (2, 3), 7)
    felt, results = page.board.felt, len(student.match.record.results)
    assert felt.accessibleName() == "Dealer: 7, face down (7). You: 2, 3 (5)."
    student.press("Space")
    student.press("H")
    assert page.model.view().cards[:-1] == (2, 3)
    assert "Dealer: 7, face down" in felt.accessibleName()
    student.press("S")
    assert len(student.match.record.results) == results + 1
    assert "face down" not in felt.accessibleName()
    assert "point" in felt.line
    assert not page.board.buttons["hit"].isEnabled()
    games = student.match.referee.games
    student.press("Space")
    assert student.match.referee.games == games + 1


def test_enter_deals_after_a_click_on_stand(student, page):
    deal(page, (10, 9), 7)
    student.click("Stand")
    games = student.match.referee.games
    student.press("Return")
    assert student.match.referee.games == games + 1


def test_one_deck_counts_only_the_cards_that_are_face_up(student, page):
    assert not page.board.seen.isVisible()
    student.click("One deck")
    assert page.model.entry.variant == "one deck"
    deal(page, (10, 6), 10, one_deck=True)
    assert page.board.seen.isVisible()
    assert page.board.seen.seen == [0, 0, 0, 0, 0, 1, 0, 0, 0, 2]
    match = student.match
    student.click("One deck")
    assert student.match is match
    assert page.board.decks["one deck"].isChecked()
    student.click("Infinite deck")
    assert not page.board.seen.isVisible()


def test_why_values_the_hand_and_keeps_the_last_choice(student, page):
    why = page.why
    deal(page, (10, 2), 4)
    deal(page, (10, 6), 10)
    figures = finished(student)
    assert figures["exact"] == pytest.approx({"stand": -0.540430, "hit": -0.539826}, abs=1e-6)
    assert [bars.values.samples for bars in why.ways.bars.values()] == [0, 1000, 1000]
    assert why.title.text == "Hit or stand with 16 against 10?"
    student.click(why.ways.moves["stand"])
    assert why.ways.chart.canvas.target.value == figures["exact"]["stand"]
    student.press("S")
    assert why.title.text == "You chose Stand with 16 against 10"
    assert why.ways.figures is figures
    assert [bar.name for bar in why.ways.bars["exact"].bars if bar.chosen] == ["Stand"]
    student.click("Sample again")
    student.until(lambda: why.ways.figures is not figures)
    assert finished(student)["sampled"] != figures["sampled"]
    QTest.keyClick(why.decks, Qt.Key.Key_Left)
    assert finished(student)["sampled"]["hit"][-1][0] == 300


def test_why_rests_while_out_of_sight_and_while_a_bot_races(student, page):
    why = page.why
    deal(page, (10, 6), 10)
    student.tab(page.match_view.tabs, "chart")
    deal(page, (1, 7), 9)
    assert not why.work.working
    student.tab(page.match_view.tabs, "why")
    assert finished(student)["exact"]["hit"] == pytest.approx(-0.100744, abs=1e-6)
    page.model.restart([Who("built-in", "random")])
    page.model.do(lambda match: match.play(90_000))
    assert "too fast" in why.caption.text()
    assert not why.work.working
    page.model.do(lambda match: match.pause())
    assert "too fast" not in why.caption.text()


def test_a_bots_last_choice_and_a_past_hand_are_explained(student, page):
    page.model.restart([Who("built-in", "stand-at-17")])
    deal(page, (2, 3), 7)
    student.click("Step")
    student.until(lambda: page.model.plays_on_show)
    assert page.why.title.text == "Stand at 17 chose Hit with 5 against 7"
    page.model.do(lambda match: match.play(3))
    student.until(lambda: not student.match.left_to_play)
    results = student.match.record.results
    page.model.look_at(next(n for n, result in enumerate(results) if result.plays))
    page.model.go_to(0)
    assert page.why.view.cards == (2, 3)
    assert "face down" in page.board.felt.accessibleName()


def test_the_page_fits_a_small_screen_beside_code_and_a_lesson(new_student):
    student = new_student(size=(1280, 680))
    page = student.window.open_game("blackjack")
    student.click("One deck")
    student.click("Code")
    student.click("Lesson")
    student.tab(page.match_view.tabs, "why")
    assert page.why.visibleRegion().boundingRect() == page.why.rect()


@pytest.mark.parametrize(
    ("cards", "words"),
    [((10, 10), "the best move"), ((10, 6), "close call: Hit"), ((5, 6), "Hit was better")],
)
def test_why_judges_the_choice_and_not_the_luck(student, page, cards, words):
    deal(page, cards, 10)
    student.press("S")
    student.until(lambda: words in page.why.caption.text())


@pytest.mark.parametrize(("hope", "words"), [(0.4, "is too hopeful"), (0.12, "could be luck")])
def test_peeking_is_blamed_only_when_the_figures_show_it(student, page, hope, words):
    curves = {
        "hit": [[1000, hope, hope - 0.05, hope + 0.05]],
        "stand": [[1000, -0.5, -0.55, -0.45]],
    }
    exact = {"hit": 0.1, "stand": -0.5}
    page.why.ways.show_figures({"done": 1, "exact": exact, "sampled": curves, "foreseen": curves})
    assert words in page.why.ways.reason.text()
