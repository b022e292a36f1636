from hypothesis import given
from hypothesis import strategies as st

from desktop_app.core.explain import Why
from desktop_app.core.game import Trail, stream


@given(st.lists(st.tuples(st.integers(0, 50), st.sampled_from("RPS"))), st.slices(12))
def test_trails_that_branch_behave_like_separate_lists(growth, part):
    pairs = [(Trail(), [])]
    for place, item in growth:
        trail, items = pairs[place % len(pairs)]
        pairs.append((trail.then(item), [*items, item]))
    newest, newest_items = pairs[-1]
    for trail, items in pairs:
        assert (list(trail), trail[part], len(trail)) == (items, items[part], len(items))
        assert trail == Trail(items)
        assert hash(trail) == hash(Trail(items))
        assert newest.extends(trail) == (newest_items[: len(items)] == items)


def test_streams_of_one_seed_differ_and_repeat():
    assert stream(1, "seat", 0).random() == stream(1, "seat", 0).random()
    assert len({stream(1, *purpose).random() for purpose in [("seat", 0), ("seat", 1), ()]}) == 3


def test_a_name_with_braces_stays_a_name():
    assert Why("{me} beat {them}.").told("{them}", "{me}") == "{them} beat {me}."
