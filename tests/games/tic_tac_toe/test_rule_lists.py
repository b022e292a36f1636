from collections import Counter
from random import Random

import pytest

from desktop_app.games.tic_tac_toe.players.rules import ALL
from desktop_app.games.tic_tac_toe.rule_lists import LISTS, tallies, unbeaten_lists
from desktop_app.players.rule_order import read_order


@pytest.fixture(scope="module")
def unbeaten():
    search = unbeaten_lists()
    try:
        while True:
            assert 0 <= next(search) <= 1
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize(
    ("order", "as_x", "as_o"),
    [
        ("12345678", "124/16/0", "346/111/0"),
        ("2345678", "208/62/2 4 5 0 7 1 8 6 2", "426/368/37 4 0 5 3 2 8 6"),
        ("1345678", "117/0/15 4 0 8 2 7 1", "301/18/96 0 4 1 3 2"),
        ("1245678", "119/26/0", "346/111/0"),
        ("1235678", "124/16/0", "404/175/6 0 4 8 2 6 7 3"),
        ("1234678", "87/8/0", "346/259/12 0 8 2 1 6 3 4"),
        ("1234578", "82/10/0", "346/111/0"),
        ("1234568", "137/22/0", "330/133/10 4 1 0 8 3 5 6"),
        ("1234567", "124/16/0", "346/111/0"),
        ("21345678", "132/50/0", "270/286/27 4 0 5 3 2 8 6"),
    ],
)
def test_the_published_figures(order, as_x, as_o):
    found = [
        " ".join([f"{each.won}/{each.drawn}/{each.lost}", *map(str, each.shortest_loss or ())])
        for each in tallies(read_order(order))
    ]
    assert found == [as_x, as_o]


def test_242_lists_never_lose(unbeaten):
    assert LISTS == 109_601
    assert Counter(map(len, unbeaten)) == {4: 4, 5: 21, 6: 53, 7: 82, 8: 82}
    assert unbeaten[0] == (1, 2, 4, 5)


def test_trying_all_lists_together_agrees_with_trying_each(unbeaten):
    rng = Random(1)
    others = [tuple(rng.sample(ALL, rng.randint(0, 8))) for _ in range(60)]
    for order in [*rng.sample(unbeaten, 40), *others]:
        assert (order in unbeaten) == (not any(each.lost for each in tallies(order)))


@pytest.mark.parametrize("text", ["0", "1,9", "1,1", "win"])
def test_a_faulty_list_is_refused(text):
    with pytest.raises(ValueError, match="rule"):
        read_order(text)
