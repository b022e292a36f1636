from itertools import islice
from random import Random

import pytest

from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.players import pi
from desktop_app.games.rps.rules import MOVES


def spigot():
    """Gibbons' streaming algorithm, which shares nothing with the player's."""
    q, r, t, i = 1, 180, 60, 2
    while True:
        u, digit = 3 * (3 * i + 1) * (3 * i + 2), (q * (27 * i - 12) + 5 * r) // (5 * t)
        yield str(digit)
        q, r, t = 10 * q * i * (2 * i - 1), 10 * u * (q * (5 * i - 2) + r - digit * t), t * u
        i += 1


KNOWN = "".join(islice(spigot(), 2500))


def decide(player, played):
    return player(Turn(0, Seen(0, played, played), MOVES), Random(0))


def moves(player, rounds):
    played = Trail()
    for _ in range(rounds):
        played = played.then(decide(player, played).move)
    return played


@pytest.mark.parametrize("count", [1, 2, 15, 31, 762, 765, 768, 2500])  # Six nines start at 762.
def test_the_digits_agree_with_another_method(count):
    assert pi.digits(count) == KNOWN[:count]


def test_it_plays_the_digits_without_their_zeros_across_batches():
    expected = [MOVES[int(digit) % 3] for digit in KNOWN if digit != "0"]
    assert list(moves(pi.Pi(), len(expected))) == expected


def test_it_names_the_digit():
    assert decide(pi.Pi(), Trail("RP")).why.sentence == (
        "The next digit of π, skipping zeros, was 4. Dividing it by 3 leaves 1, which means paper."
    )


def test_a_long_match_never_waits_for_a_whole_batch(monkeypatch):
    player = pi.Pi()
    decide(player, Trail())
    expected = pi.digits(25_000).replace("0", "")[:20_000]
    monkeypatch.delattr(pi, "digits")
    assert list(moves(player, 20_000)) == [MOVES[int(digit) % 3] for digit in expected]


def test_it_can_join_late_and_start_again():
    player = pi.Pi()
    digit = pi.digits(120_000).replace("0", "")[99_999]
    assert decide(player, Trail("R" * 99_999)).move == MOVES[int(digit) % 3]
    assert "".join(moves(player, 6)) == "RPPPSR"
