"""Pig."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Pig"),
    later("Roll again, or play safe?"),
    shelf="chance",
    place=80,
    picture="pig",
)
