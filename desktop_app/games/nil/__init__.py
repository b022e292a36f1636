"""Nil."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Nil"),
    later("Catch the bot that peeks"),
    shelf="secrets",
    place=120,
    picture="nil",
)
