"""Names for players and strategies."""

import re
from collections.abc import Iterable

from desktop_app.core.translation import tr


def tidy(name: str) -> str:
    """On one line, with no spaces at its ends."""
    return re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029\ufeff\u200b]+", " ", name).strip()


def players_named(first: str = "", second: str = "") -> tuple[str, str]:
    return tidy(first) or tr("Row"), tidy(second) or tr("Column")


def distinct(names: Iterable[str]) -> list[str]:
    """A strategy with no name gets its number, and a name used before gets (2), (3) and so on."""
    wanted = [tidy(name) or str(number) for number, name in enumerate(names, 1)]
    given: list[str] = []
    for name in wanted:
        free, count = name, 1
        while free in given or (count > 1 and free in wanted):
            count += 1
            free = f"{name} ({count})"
        given.append(free)
    return given


def numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]
