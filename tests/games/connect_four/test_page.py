import runpy
import shutil
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from desktop_app.core.resources import game_resource
from desktop_app.games.connect_four.rules import (
    EMPTY,
    GAME,
    cell,
    fours,
    open_columns,
    rows_of,
    to_move,
)
from desktop_app.games.connect_four.ui.board import MINIATURE
from desktop_app.games.connect_four.ui.discs import hole
from desktop_app.ui.drawing import Brush
from desktop_app.workspace import settings
from tests.games import pages
from tests.games.pages import moves
from tests.ui.test_class_tab import hold, open_class
from tests.ui.test_hand_in import say_who, send

STARTER = game_resource("connect-four", "starters", "my_bot.py")


sit = partial(pages.sit, game="connect-four")


def think_for_ever(student):
    page = sit(student, None, "mcts", mcts="seconds=600")
    student.click(page.board.rack.cells[3])
    student.until(lambda: page.why.view.search and page.why.view.search.live)
    return page


def test_two_people_play_by_keys_to_a_win_then_undo_and_replay(student):
    page = sit(student, None, None)
    rack = page.board.rack
    student.type("0101")
    student.press("Left")
    assert rack.cells[3].hasFocus()
    student.press("Left")
    student.press("Return")
    assert rack.cells[2].accessibleName() == "Column 2, from the bottom: X"
    student.type("u01")
    student.click("Hints")
    assert rack.hints == {0: ("Win", 0), 1: ("Block", 1)}
    student.type("0")
    student.sees("X makes four in a line in column 0.")
    student.type("n")
    page.model.look_at(0)
    student.click("Back")
    student.type("5")
    assert moves(student) == [0, 1, 0, 1, 0, 1]
    student.click("Play from here")
    student.type("6")
    assert rack.position[0] & cell(6, 0)


def test_a_full_column_and_other_keys_do_nothing(student):
    sit(student, None, None)
    student.type("2222222789m")
    assert moves(student) == [2] * 6


def test_the_reply_falls_after_the_persons_disc_and_input_never_waits(student):
    rack = sit(student, None, "random").board.rack
    student.match.choose(3)
    student.match.advance(30)
    student.page.model.refresh()
    mine, reply = rack.falls
    assert (mine.column, mine.height) == (3, 0)
    assert reply.starts > mine.lands
    rack.cells[4].click()
    assert moves(student)[2] == 4
    student.until(lambda: not rack.falls)


def test_setting_up_adds_swaps_and_lifts_discs_and_says_what_is_wrong(student):
    page = sit(student, None, None)
    rack = page.board.rack
    student.click("Set up")
    student.type("334")
    bottom = hole(rack.picture, 4, 0).center().toPoint() - rack.cells[4].pos()
    student.click(rack.cells[4], bottom)
    assert "O cannot have more discs" in page.board.prompt.text
    assert not page.why.view.ask.isEnabled()
    QTest.mouseClick(rack.cells[4], Qt.MouseButton.RightButton, pos=QPoint(5, 5))
    student.click("Play from here")
    assert student.match.referee.state == (cell(3, 0), cell(3, 1))


@pytest.mark.parametrize("how", ["button", "key", "prompt"])
def test_a_search_shows_as_it_thinks_and_can_be_hurried(student, how):
    page = think_for_ever(student)
    view, before = page.why.view, page.why.view.totals.figures[0]
    student.until(lambda: view.totals.figures[0] != before)
    assert page.board.rack.cells[0].accessibleDescription().endswith("%")
    student.sees("Tree search is thinking")
    if how == "key":
        student.type("m")
    else:
        student.click(view.move_now if how == "button" else page.board.prompt)
    assert len(moves(student)) == 2
    assert not view.move_now.isEnabled()
    assert view.search.move == moves(student)[1]


def test_undo_new_game_and_another_player_each_end_a_search(student):
    for button in ("Undo", "New game"):
        think_for_ever(student)
        student.click(button)
        assert not student.match.searching
        assert student.match.referee.state == EMPTY
    page, old = think_for_ever(student), student.match
    student.pick(page.seat_bar.seats[1], "Random")
    assert not old.searching
    old = think_for_ever(student).model.match
    student.leave()
    assert not old.searching


def test_new_code_takes_over_from_a_search_under_way(student):
    think_for_ever(student)
    student.paste_code("def choose_move(board):\n    return 6\n")
    student.press("F5")
    student.until(lambda: moves(student) == [3, 6])
    assert not student.match.searching


def test_bots_think_only_while_their_match_is_going(student):
    sit(student, "mcts", "mcts", mcts="seconds=600")
    assert not student.match.searching
    student.click("Start")
    assert student.match.searching
    student.click("Pause")
    assert student.match.advance(1) is None
    student.click("Step")
    student.click("Move now")
    assert len(moves(student)) == 1
    assert not student.match.searching


def test_a_new_limit_applies_to_the_search_under_way(student):
    view = think_for_ever(student).why.view
    student.pick(view.tuners[0].limit, "100 simulations")
    student.until(lambda: len(moves(student)) == 2)
    assert view.totals.figures[0] == ("100", "simulations")


def test_lookahead_shows_depth_and_dropped_moves(student):
    view = sit(student, None, "alpha-beta").why.view
    student.click("Best 3")
    student.pick(view.tuners[0].limit, "Depth 4")
    student.type("3")
    student.until(lambda: len(moves(student)) == 2)
    assert view.totals.figures[0] == ("4", "moves ahead")
    assert view.bars.accessibleName().count("dropped") == 4


def test_a_move_from_the_book_shows_the_time_saved(student):
    view = sit(student, None, "alpha-beta").why.view
    student.click("Book")
    student.type("3")
    student.sees("From the opening book")
    assert "saved by the book" in view.totals.accessibleName()


@pytest.mark.parametrize(("name", "words"), [("random", "1 in 7"), ("easy", "Easy picked")])
def test_players_that_do_not_search_still_say_what_they_did(student, name, words):
    view = sit(student, None, name).why.view
    student.type("3")
    student.sees(words)
    assert not view.move_now.isVisible()


def test_advice_finds_the_win_and_goes_when_the_position_changes(student):
    view = sit(student, None, None).why.view
    student.type("050505")
    student.click("Ask for advice")
    student.sees("Advice for X, from Tree search: column 0.")
    student.type("1")
    assert view.search is None
    student.until(lambda: not view.adviser.busy)
    assert view.search is None


@pytest.mark.parametrize("name", ["mcts", "alpha-beta", "guided-mcts"])
def test_tic_tac_toe_shows_the_same_searches(student, name):
    page = sit(student, None, name, game="tic-tac-toe")
    student.type("4")
    student.until(lambda: len(moves(student)) == 2)
    bars = page.why.searches[name].bars
    assert bars.isVisible()
    assert [row.move for row in bars.rows] == [0, 1, 2, 3, 5, 6, 7, 8]
    assert ("Network" in bars.heads) == (name == "guided-mcts")


@pytest.mark.parametrize("name", ["mcts", "alpha-beta"])
def test_a_set_up_match_and_its_reasons_are_there_next_time(student, new_student, name):
    page = sit(student, None, name)
    student.click("Set up")
    student.type("33")
    student.click("Play from here")
    student.type("2")
    student.until(lambda: len(moves(student)) == 2)
    before = page.board.rack.position, page.why.view.bars.accessibleName()
    student.leave()
    page = new_student().window.open_game("connect-four")
    assert (page.board.rack.position, page.why.view.bars.accessibleName()) == before


def test_a_bot_is_handed_in_and_its_tournament_replays(student, tmp_path, monkeypatch):
    drop, file = tmp_path / "drop", tmp_path / "settings.toml"
    drop.mkdir()
    file.write_text(f"drop_folder = '{drop}'", encoding="utf-8")
    monkeypatch.setattr(settings, "settings_file", lambda: file)
    sit(student, None, "random")
    student.paste_code(STARTER.read_text(encoding="utf-8") + "# Mine.\n")
    student.click("Hand in")
    say_who(student, "7", "Fox")
    send(student)
    student.until(lambda: any(drop.rglob("*.*")))
    shutil.copy(STARTER, drop / "other.py")
    student.tab(student.window.tabs, "home")
    tab = open_class(student, drop)
    student.pick(tab.collect.game, "Connect Four")
    tournament_view = hold(student, tab, 2, house=True)
    assert len(tournament_view.board.rows) == 4
    student.click(tournament_view.board.rows[0])
    student.press("Return")
    student.click("To the end")
    match = tab.replay.model.match
    student.until(lambda: match.referee.full)
    assert match.record.wins in [
        (each.won, each.lost) for each in tournament_view.tournament.meetings
    ]
    assert tab.replay.match_view.board.rack.position == match.referee.state


def test_the_starter_takes_every_win():
    choose, rng = runpy.run_path(str(STARTER))["choose_move"], Random(1)
    for _ in range(40):
        board = EMPTY
        while free := open_columns(board):
            seat = to_move(board)
            wins = [each for each in free if fours(GAME.play(board, seat, each)[seat])]
            assert choose(rows_of(board)) in (wins or free)
            board = GAME.play(board, seat, rng.choice(free))


@pytest.mark.parametrize("size", [30, 100, 400])
def test_the_sides_differ_in_shape_at_any_size(size):
    def picture(board):
        image = QImage(size, size, QImage.Format.Format_RGB32)
        image.fill(0)
        area = QRectF(image.rect())
        with Brush(image) as brush:
            MINIATURE.draw(brush, area, board, ["#777777"] * 2)
        return image.copy(MINIATURE.move_place(area, 5).toRect())

    assert picture((cell(5, 0), 0)) != picture((0, cell(5, 0)))
