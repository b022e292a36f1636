"""The test cases for Pig."""

from functools import cache

from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number

_SCORING = range(2, 7)


def after_roll(turn_total: int) -> float:
    return sum(turn_total + face for face in _SCORING) / 6


@cache
def turn_value(turn_total: int, target: int) -> float:
    if turn_total >= target:
        return turn_total
    return sum(turn_value(turn_total + face, target) for face in _SCORING) / 6


CASES = {
    "one-more-roll": TestCases(
        gives_number("after_roll", "turn_total"),
        lambda total: Case((total,), (after_roll(total),), str(total)),
        visible=((2,), (20,), (32,)),
        hidden=lambda: zip(range(60)),
    ),
    "a-whole-turn": TestCases(
        gives_number("turn_value", "turn_total", "target"),
        lambda *given: Case(given, (turn_value(*given),), "{}, {}".format(*given)),
        visible=((22, 20), (19, 20), (0, 2), (0, 20)),
        hidden=lambda: ((total, target) for target in (2, 5, 10, 20, 25) for total in range(27)),
    ),
}
