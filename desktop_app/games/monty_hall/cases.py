"""The test cases for Monty Hall."""

from collections.abc import Iterator
from itertools import permutations

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later
from desktop_app.games.monty_hall.rules import DOORS
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number
from desktop_app.sandbox.cases import Function


def switch_chance(doors: int, goats: int) -> float:
    return (doors - 1) / doors / (doors - 1 - goats)


def _switch(first: int, opened: int) -> Case:
    return Case((first, opened), tuple(set(DOORS) - {first, opened}), f"{first}, {opened}")


def _shows() -> Iterator[tuple[int, int]]:
    yield from ((doors, goats) for doors in range(3, 13) for goats in range(1, doors - 1))
    yield from ((doors, doors - left) for doors in (20, 50, 100) for left in range(2, 7))


CASES = {
    "the-switch": TestCases(
        Function(Signature(("first", "opened"), later("a door, 0 to 2"), "switch"), DOORS),
        _switch,
        visible=((0, 1), (2, 0)),
        hidden=lambda: permutations(DOORS, 2),
    ),
    "many-doors": TestCases(
        gives_number("switch_chance", "doors", "goats"),
        lambda *given: Case(given, (switch_chance(*given),), "{}, {}".format(*given)),
        visible=((3, 1), (4, 1), (4, 2), (100, 98)),
        hidden=_shows,
    ),
}
