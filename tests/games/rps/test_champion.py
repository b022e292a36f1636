"""The champion learns opponents of many kinds, follows any history and explains itself."""

import pickle
import random
from collections import Counter
from random import Random

import pytest

from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.players.champion.mind import PEOPLE as MOST_PEOPLE
from desktop_app.games.rps.players.champion.mind import Mind
from desktop_app.games.rps.players.champion.player import CATCH_UP, Champion
from desktop_app.games.rps.rules import MOVES, name
from desktop_app.student_lib.rps import beat, score
from tests.games.rps.opponents import PEOPLE, lead, rounds, typical_person


def tune(theirs, mine, rng):
    return "RRPSPSSRPRS"[len(mine) % 11]


def late_echo(theirs, mine, rng):
    return theirs[-3] if len(theirs) > 2 else "S"


def short_memory(theirs, mine, rng):
    return beat(Counter(theirs[-7:] or "R").most_common(1)[0][0])


def turncoat(theirs, mine, rng):
    return (tune, late_echo, lambda *_: "P")[len(mine) // 100](theirs, mine, rng)


def at_random(theirs, mine, rng):
    return rng.choice(MOVES)


def ask(player, theirs, mine):
    return player(Turn(0, Seen(0, Trail(theirs), Trail(mine)), MOVES), Random(1))


@pytest.mark.parametrize("opponent", [tune, late_echo, short_memory, turncoat])
def test_it_learns_bots_of_many_kinds(opponent):
    assert lead(Champion(), opponent, 300, 1) > 100  # Luck gives about 14 either way.


def test_it_usually_leads_a_typical_person_after_thirty_rounds():
    assert sum(lead(Champion(), typical_person, 30, seed) > 0 for seed in range(60)) >= 40


@pytest.mark.parametrize("habit", PEOPLE)
def test_it_adapts_to_other_habits(habit):
    games = [list(rounds(Champion(), PEOPLE[habit], 80, seed))[30:] for seed in range(15)]
    assert sum(score(ours.move, reply) for game in games for ours, reply in game) > 75  # Luck: 22.


def test_it_opens_by_the_table_of_people():
    decision = ask(Champion(), "", "")
    assert decision.move == "S"
    assert decision.why.shape.clues == ((MOST_PEOPLE, 1),)


def test_it_gives_odds_and_clues_and_names_its_move():
    for decision, _ in rounds(Champion(), at_random, 200, 2):
        odds, clues = dict(decision.why.shape.odds), dict(decision.why.shape.clues)
        assert tuple(odds) == MOVES
        assert sum(odds.values()) == pytest.approx(1, abs=0.002)
        assert len(clues) <= 4
        assert sum(clues.values()) <= 1.002
        assert all(0 < share == round(share, 3) for share in (*odds.values(), *clues.values()))
        assert decision.why.told("Champion", "you").endswith(f"{name(decision.move)}.")


def test_it_studies_only_the_end_of_a_long_history():
    decision = ask(Champion(), "R" * 50_000 + "S" * CATCH_UP, "P" * (50_000 + CATCH_UP))
    assert decision == ask(Champion(), "S" * CATCH_UP, "P" * CATCH_UP)
    assert decision.move == "R"


@pytest.mark.parametrize(
    ("theirs", "mine"), [("RRR", "PPP"), ("S" * 30, "P" * 30), ("R" * 20, "S" * 20), ("", "")]
)
def test_a_shorter_or_different_history_starts_it_afresh(theirs, mine):
    player = Champion()
    ask(player, "R" * 20, "P" * 20)
    assert ask(player, theirs, mine) == ask(Champion(), theirs, mine)


def test_it_draws_only_on_the_random_numbers_it_is_given():
    before = random.getstate()
    first, second = (list(rounds(Champion(), at_random, 50, 3)) for _ in range(2))
    assert first == second
    assert random.getstate() == before


def test_its_memory_does_not_grow():
    mind, rng, sizes = Mind(), Random(4), []
    for _ in range(2):
        for _ in range(600):
            mind.see(rng.randrange(3), rng.randrange(3))
        sizes.append(len(pickle.dumps(mind)))
    assert sizes[1] <= sizes[0] + 50
