"""The order in which a player goes down its list of eight rules."""

import re

from desktop_app.core.translation import tr

Order = tuple[int, ...]


def read_order(text: str) -> Order:
    """Rules from text such as "1,2,4,5" or "1245". Raises ValueError, saying what is wrong."""
    digits = re.sub(r"[\s,;]", "", text)
    if not re.fullmatch("[1-8]*", digits):
        raise ValueError(tr("rules are numbered 1 to 8, as in 1,2,4,5"))
    if len(set(digits)) < len(digits):
        raise ValueError(tr("a rule can be in the list only once"))
    return tuple(map(int, digits))
