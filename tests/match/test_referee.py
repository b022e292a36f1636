from desktop_app.core.game import Decision
from desktop_app.games.rps.rules import GAME
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players.simple import at_random


def test_a_committed_move_stays_out_of_the_record_and_the_other_view():
    referee = Referee(GAME, 1)
    before = referee.tickets[0].turn
    assert referee.submit(referee.tickets[1], Decision("P", printed=("secret",)))
    assert referee.record.plays == []
    assert GAME.view(referee.state, 0) == before.view
    assert referee.submit(referee.tickets[0], Decision("S"))
    assert [each.decision.move for each in referee.record.plays] == ["P", "S"]
    assert referee.record.wins == (1, 0)


def test_a_double_click_does_not_land_in_the_next_round():
    referee = Referee(GAME, 1)
    spent = referee.tickets[0]
    referee.submit(referee.tickets[1], Decision("P"))
    assert referee.submit(spent, Decision("R"))
    assert not referee.submit(spent, Decision("R"))
    assert set(referee.tickets) == {0, 1}


def test_an_illegal_move_is_refused():
    referee = Referee(GAME, 1)
    assert not referee.submit(referee.tickets[0], Decision("lizard"))


def test_the_seats_do_not_share_their_luck():
    referee = Referee(GAME, 1)
    play(referee, [at_random, at_random], 900)
    assert all(240 < count < 360 for count in (*referee.record.wins, referee.record.draws))


def test_a_match_ends_at_its_limit():
    referee = Referee(GAME, 1, longest=5)
    play(referee, [at_random, at_random], 9)
    assert (len(referee.record.results), referee.tickets) == (5, {})
