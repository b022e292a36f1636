import json
from fractions import Fraction
from math import inf
from random import Random

import pytest

from desktop_app.core.game import Turn
from desktop_app.core.resources import game_resource
from desktop_app.core.student_code import Limits, Source
from desktop_app.games.trees.entry import ENTRY as TREES
from desktop_app.games.trees.examples import EXAMPLES, four_or_forty, pruning_exercise
from desktop_app.games.trees.rules import Node, as_lists, faults, from_data, to_data, walk
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players.student import StudentPlayer
from tests.solve.chance_games import random_tree


def gamble(*odds):
    return Node("chance", children=tuple(Node("leaf", odds=Fraction(each)) for each in odds))


def chain(levels):
    return {"kind": "max", "children": [chain(levels - 1)]} if levels > 1 else {"kind": "leaf"}


def test_trees_come_back_from_json_exactly():
    for root in [*(each.make() for each in EXAMPLES.values()), *map(random_tree, range(30))]:
        assert not faults(root)
        assert from_data(json.loads(json.dumps(to_data(root)))) == root


def test_faults_are_marked_at_their_nodes_and_survive_saving():
    children = (
        gamble("1/3", "1/3", "1/3"),
        gamble("0.9", "0.2"),
        gamble("1/3", "0.6666666"),
        gamble("1.5", "-0.5"),
        Node("min"),
        Node("leaf", children=(Node("leaf"),)),
    )
    root = from_data(to_data(Node("max", children=children)))
    assert faults(root) == {
        (1,): "These probabilities add up to 1.1, not 1.",
        (2,): "These probabilities add up to 14999999/15000000, not 1.",
        (3,): "A probability cannot be less than 0.",
        (4,): "This node has no branches. Add one, or make it a leaf.",
        (5,): "A leaf cannot have branches.",
    }
    with pytest.raises(ValueError, match=r"cannot be played yet.*1\.1"):
        TREES.vary(to_data(root))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "needs a kind"),
        ({"kind": ["max"]}, "needs a kind"),
        ({"kind": "max", "children": [3]}, "needs a kind"),
        ({"kind": "max", "children": "ab"}, "must be a list"),
        ({"kind": "leaf", "label": 3}, "must be text"),
        *(
            ({"kind": "leaf", "value": value}, "not a number")
            for value in ("", "lots", "1/0", "1e999999999", "1e99", inf, True, None)
        ),
        (chain(31), "30 levels"),
        ({"kind": "max", "children": [{"kind": "leaf"}] * 2000}, "2,000 nodes"),
    ],
)
def test_damaged_data_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        from_data(data)


def test_alpha_beta_skips_the_leaves_that_the_exercise_says():
    root, seen = pruning_exercise(), set()

    def search(node, low, high):
        if node.kind == "leaf":
            seen.add(node.value)
            return node.value
        for child in node.children:
            value = search(child, low, high)
            low, high = (max(low, value), high) if node.kind == "max" else (low, min(high, value))
            if low >= high:
                break
        return low if node.kind == "max" else high

    assert search(root, -inf, inf) == 5
    leaves = {node.value for _, node in walk(root) if node.kind == "leaf"}
    assert leaves - seen == {9, 7, 8, 6, 10}


@pytest.mark.parametrize("root", [*map(random_tree, range(4)), gamble(1, 0), Node("leaf")])
def test_any_tree_can_be_played_and_its_luck_is_what_random_play_wins(root):
    entry = TREES.vary(to_data(root))
    referee = Referee(entry.game, 1)
    play(referee, [entry.player("random")] * 2, 2000)
    assert [wins / 2000 for wins in referee.record.wins] == pytest.approx(
        entry.scoring.luck, abs=0.04
    )
    assert from_data(entry.variant) == root
    assert json.dumps([result.scores for result in referee.record.results])


def test_a_bot_is_given_plain_lists_that_lead_back_to_the_turn():
    assert as_lists(four_or_forty()) == [
        "max",
        [["chance", [[0.9, 1], [0.1, 4]]], ["chance", [[0.9, 2], [0.1, 2]]]],
    ]
    assert TREES.arguments((1, 1)) == (["min", [3, -2]],)
    assert TREES.listener()(["min", [3, -2]]) == Turn(1, (1, 1), (0, 1))
    with pytest.raises(ValueError, match="not a choice"):
        TREES.listener()(["min", [3, 3]])
    assert "numbered 0 to 2" in TREES.signature.objection(3, TREES.arguments(()))


def test_the_starter_bot_hopes_for_gold_and_can_play_min():
    path = game_resource("trees", "starters", "my_bot.py")
    source = Source(str(path), path.read_text(encoding="utf-8"))
    bot = StudentPlayer(TREES, source, seed=1, limits=Limits(), show_printed=print)
    try:
        bot.load()
        assert bot(Turn(0, (), (0, 1, 2)), Random(1)).move == 2
        assert bot(Turn(1, (1, 1), (0, 1)), Random(1)).move == 1
    finally:
        bot.close()
