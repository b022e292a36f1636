"""Nim."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Nim"),
    later("Take the last stick. There is a secret"),
    shelf="perfect",
    place=50,
    picture="nim",
)
