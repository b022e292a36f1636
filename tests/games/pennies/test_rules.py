from desktop_app.core.game import Trail
from desktop_app.games.pennies.rules import GAME, arguments


def after(rounds, state=None):
    state = state or GAME.start()
    for first, second in rounds.split():
        state = GAME.play(GAME.play(state, 0, first), 1, second)
    return state


def test_the_first_seat_wins_on_a_match():
    scores = [GAME.scores(after(coins)) for coins in ("HH", "TT", "HT", "TH")]
    assert scores == [(1, -1), (1, -1), (-1, 1), (-1, 1)]


def test_only_the_second_seat_sees_theirs_flipped():
    state = after("HH HT TT")
    seen = [["".join(each) for each in arguments(GAME.view(state, seat))] for seat in (0, 1)]
    assert seen == [["HTT", "HHT"], ["TTH", "HTT"]]


def test_flipped_coins_are_a_trail_like_any_other():
    early = after("HH HT")
    late = after("TT", early)
    before, now = (arguments(GAME.view(state, 1))[0] for state in (early, late))
    assert (now[-1], now[1:], len(now)) == ("H", ["T", "H"], 3)
    assert now == Trail("TTH") == before.then("H")
    assert hash(now) == hash(Trail("TTH"))
    assert now.extends(before)
    assert not before.extends(now)
    assert not now.extends(early.played[0])
    assert not late.played[0].extends(before)
