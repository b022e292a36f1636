"""Matching pennies."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Matching pennies"),
    later("Fool a mind-reading machine"),
    shelf="habits",
    place=20,
    picture="pennies",
)
