"""Monty Hall."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Monty Hall"),
    later("Stay or switch?"),
    shelf="secrets",
    place=110,
    picture="monty-hall",
)
