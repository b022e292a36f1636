"""The test cases for Race to ten's challenges."""

from collections.abc import Callable

from desktop_app.games.race_to_ten.rules import GOAL
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number


def _for_every_total(function: str, right: Callable[[int], int]) -> TestCases:
    return TestCases(
        gives_number(function, "total"),
        lambda total: Case((total,), (right(total),), str(total)),
        visible=((0,), (7,), (9,)),
        hidden=lambda: zip(range(GOAL)),
    )


CASES = {
    "still-to-go": _for_every_total("to_go", lambda total: GOAL - total),
    "fewest-turns": _for_every_total("turns", lambda total: (GOAL - total + 1) // 2),
}
