import random
from fractions import Fraction

from desktop_app.games.dilemma.geometry import (
    best_replies,
    crossing,
    earned,
    meeting_points,
    own_payoffs,
    region,
    switches,
)
from desktop_app.games.dilemma.ready_tables import ready_table


def planes_of(rng, replies, strategies):
    return [[Fraction(rng.randint(-3, 3)) for _ in range(strategies)] for _ in range(replies)]


def area(outline):
    """As a share of the whole triangle."""
    sides = zip(outline, outline[1:] + outline[:1], strict=True)
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides))


def test_the_classic_crossings():
    assert crossing(*own_payoffs(ready_table("dilemma"), 1)) == -1
    lesson = ready_table("teacher-and-student")
    assert crossing(*own_payoffs(lesson, 1)) == Fraction(5, 8)
    assert crossing(*own_payoffs(lesson, 0)) == Fraction(1, 3)


def test_lines_fail_to_cross_from_0_to_1_just_when_one_is_strictly_dominant():
    rng = random.Random(1)
    for _ in range(300):
        one, other = lines = planes_of(rng, 2, 2)
        dominant = (one[0] - other[0]) * (one[1] - other[1]) > 0
        assert (not switches(lines)) == (dominant or one == other)
        if (p := crossing(one, other)) is not None:
            assert earned(one, (p, 1 - p)) == earned(other, (p, 1 - p))


def test_a_crossing_below_the_highest_line_is_no_switch():
    lines = [[Fraction(x) for x in line] for line in ([3, 0], [0, 3], [2, 2])]
    assert switches(lines) == [Fraction(1, 3), Fraction(2, 3)]


def test_the_planes_of_rock_paper_scissors_meet_in_the_middle():
    planes = own_payoffs(ready_table("rock-paper-scissors"), 1)
    assert meeting_points(planes) == [(Fraction(1, 3),) * 3]


def test_regions_tile_the_triangle_and_hold_only_best_replies():
    rng = random.Random(2)
    for _ in range(150):
        planes = sorted(set(map(tuple, planes_of(rng, rng.randint(1, 5), 3))))
        outlines = [region(planes, reply) for reply in range(len(planes))]
        assert sum(map(area, outlines)) == 1
        for reply, outline in enumerate(outlines):
            assert all(reply in best_replies(planes, corner) for corner in outline)
            assert (len(outline) >= 3) == (area(outline) > 0)
