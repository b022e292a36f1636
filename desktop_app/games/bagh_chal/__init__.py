"""Bagh-Chal."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Bagh-Chal"),
    later("Four tigers, twenty goats"),
    shelf="perfect",
    place=60,
    picture="bagh-chal",
)
