import json

import pytest

from desktop_app.games.tic_tac_toe.entry import ENTRY as TIC_TAC_TOE
from desktop_app.games.tic_tac_toe.players.menace import Menace, new_box, upright
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, to_move
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from tests.games.tic_tac_toe.positions import IN_PLAY


def test_as_first_player_it_has_304_boxes_and_1720_beads():
    labels = {upright(b)[0] for b in IN_PLAY if to_move(b) == 0 and len(open_squares(b)) > 1}
    assert len(labels) == 304
    assert sum(sum(new_box(label).values()) for label in labels) == 1720


def test_every_bead_is_a_legal_move_however_the_board_is_turned():
    menace = Menace()
    for board in IN_PLAY:
        if len(open_squares(board)) > 1:
            assert set(menace.beads(board)) <= set(open_squares(board))


@pytest.mark.parametrize(("score", "beads"), [(1, 7), (0, 5), (-1, 3)])
def test_a_result_changes_the_beads_of_the_move_made_or_its_twin(score, beads):
    menace = Menace()
    menace.learn([(EMPTY, 8)], score)
    assert menace.beads(EMPTY) == {0: beads, 1: 4, 4: 4}


def test_an_emptied_box_is_filled_again():
    menace = Menace()
    for square in (0, 1, 4) * 4:
        menace.learn([(EMPTY, square)], -1)
    assert menace.beads(EMPTY) == {0: 4, 1: 4, 4: 4}


@pytest.mark.parametrize("opponent", ["rules", "minimax", "random"])
def test_it_learns_to_lose_less_and_can_remember_it(opponent):
    menace = Menace()
    play(Referee(GAME, 1), [menace, TIC_TAC_TOE.player(opponent)], 2000)
    assert menace.results[-200:].count("L") < menace.results[:200].count("L") * 0.7
    again = Menace()
    again.recall(json.loads(json.dumps(menace.memory())))
    assert (again.boxes, again.results) == (menace.boxes, menace.results)
