"""CFR and best responses, against known values and OpenSpiel."""

from random import Random

import pytest

from desktop_app.games.kuhn import rules as kuhn
from desktop_app.games.monty_hall import rules as monty_hall
from desktop_app.games.nil import rules as nil
from desktop_app.games.rps import rules as rps
from desktop_app.solve.best_response import best_response, exploitability, situations, value
from desktop_app.solve.cfr import Cfr, equilibrium


def trained(iterations):
    cfr = Cfr(kuhn.GAME)
    while cfr.iterations < iterations:
        cfr.iterate()
    return cfr.strategy()


@pytest.mark.parametrize(
    ("rules", "worth"), [(kuhn, -1 / 18), (nil, 0), (monty_hall, 2 / 3), (rps, 0)]
)
def test_the_equilibrium_has_the_known_value(rules, worth):
    strategy = equilibrium(rules.GAME)
    assert value(rules.GAME, strategy) == pytest.approx(worth, abs=1e-4)
    assert exploitability(rules.GAME, strategy) < 1e-4


def test_kuhn_is_nearly_solved_in_about_seventy_iterations():
    assert next(n for n in range(40, 90) if exploitability(kuhn.GAME, trained(n)) < 0.001) > 50


def test_the_best_response_to_a_habit_in_nil_is_to_copy_it():
    (_, first, _), (_, second, _) = situations(nil.GAME)
    score, moves, values = best_response(nil.GAME, {(0, first): {"top": 0.75, "bottom": 0.25}}, 1)
    assert (score, moves) == (0.5, {second: "top"})
    assert values == {second: {"top": 0.5, "bottom": -0.5}}


def test_open_spiel_finds_the_same_exploitability_and_value():
    game = pytest.importorskip("pyspiel").load_game("kuhn_poker")
    from open_spiel.python import policy
    from open_spiel.python.algorithms import expected_game_score
    from open_spiel.python.algorithms import exploitability as oracle

    rng, keys = Random(1), [(seat, view) for seat, view, _ in situations(kuhn.GAME)]
    bets = [[rng.choice((0, 1, rng.random())) for _ in keys] for _ in range(5)]
    odd = [{k: {"pass": 1 - p, "bet": p} for k, p in zip(keys, ps, strict=True)} for ps in bets]
    for strategy in (*odd, trained(1), trained(70), equilibrium(kuhn.GAME)):
        table = policy.TabularPolicy(game)
        for (_, view), mix in strategy.items():
            key = str(kuhn.CARDS.index(view.card)) + "".join(each[0] for each in view.actions)
            table.policy_for_key(key)[:] = mix["pass"], mix["bet"]
        theirs = expected_game_score.policy_value(game.new_initial_state(), [table, table])[0]
        assert value(kuhn.GAME, strategy) == pytest.approx(theirs)
        gap = oracle.exploitability(game, table)
        assert exploitability(kuhn.GAME, strategy) == pytest.approx(gap)
