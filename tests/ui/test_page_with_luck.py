"""The generic page with luck, with one seat, and with variants."""

import csv
from dataclasses import replace

import pytest

from desktop_app.classroom.by_hand import read_log
from desktop_app.core.catalogue import GAMES
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.match.referee import Referee

BLACKJACK = GAMES["blackjack"]


def sit(student, entry, seats, seed=1):
    page = student.window.open_game(entry.id)
    page.labs.play()
    page.model.replace(LiveMatch(entry, Referee(entry.game, seed), seats, page.model.limits))
    page.board.setFocus()
    return page


def play_hands(student, count):
    while len(student.match.record.results) < count:
        student.press("N" if student.match.referee.over else "S")


def test_a_hand_is_played_out_and_never_played_again(student):
    page = sit(student, BLACKJACK, [PERSON])
    bar, dealt = page.match_view.game_bar, student.match.referee.state
    assert page.board.prompt.text == "Your turn."
    student.press("N")
    assert student.match.referee.state == dealt
    student.press("S")
    student.press("U")
    assert student.match.referee.over
    assert not bar.undo.isVisible()
    student.click(bar.new_game)
    play_hands(student, 12)
    won, lost = student.match.record.wins
    assert page.match_view.score.parts[::2] == [f"You: {won}", f"{BLACKJACK.scoring.rival}: {lost}"]
    for place, result in enumerate(student.match.record.results):
        student.click(page.match_view.strip, page.match_view.strip.tile(place).center().toPoint())
        assert page.model.view().cards == result.state.cards
        assert not bar.from_here.isVisible()


def test_the_deck_and_the_hands_are_there_after_a_restart(new_student):
    student = new_student()
    sit(student, BLACKJACK.vary("one deck"), [PERSON])
    play_hands(student, 9)
    student.press("N")
    before, workspace = student.match.referee, student.page._storage.workspace
    student.leave()
    after = new_student().window.open_game("blackjack").model.match.referee
    assert (after.state, after.record) == (before.state, before.record)
    [log] = read_log(workspace, "blackjack")
    assert len(log.results) == sum(bool(each.plays) for each in before.record.results)


def test_code_takes_over_from_a_lone_person_between_hands(student):
    page = sit(student, BLACKJACK, [PERSON])
    play_hands(student, 1)
    student.paste_code("def choose_move(cards, dealer_card):\n    return 'stand'\n")
    student.press("F5")
    student.click("Let it play 1,000")
    student.until(lambda: len(student.match.record.results) > 20)
    assert student.match.seats[0].kind == "code"
    assert page.match_view.playback_bar.isVisible()


def test_the_chart_shows_the_mean_beside_the_best_possible(student, tmp_path):
    page = sit(
        student,
        replace(BLACKJACK, scoring=replace(BLACKJACK.scoring, best_score=-0.05)),
        [Who("built-in", "random")],
    )
    chart, results = page.match_view.chart, student.match.record.results
    student.click("Play 100")
    page.match_view.bring_up("chart")
    student.until(lambda: len(results) == 100)
    mean = sum(each.scores[0] for each in results) / 100
    student.until(lambda: f"{abs(mean):g}" in chart.plot.accessibleName())
    assert chart.title.text == "Mean score"
    assert chart.plot.target.value == -0.05
    chart.save.save_as(tmp_path / "means.csv")
    *_, last = csv.DictReader((tmp_path / "means.csv").read_text("utf-8-sig").splitlines())
    assert float(last["mean score of Random"]) == pytest.approx(mean)
    student.click(chart.switch)
    assert chart.title.text == "Share of games won"
    assert chart.plot.target is None


def test_scores_that_are_any_numbers_are_told_as_points(student):
    page = sit(student, GAMES["trees"], [Who("built-in", "random")] * 2)
    student.click("Play 100")
    results = student.match.record.results
    student.until(lambda: len(results) == 100 and "scored" in page.board.prompt.text)
    assert page.match_view.chart.shows_means
    assert "scored" in page.match_view.strip.accessibleName()
