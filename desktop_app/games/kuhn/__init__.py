"""Kuhn poker."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Kuhn poker"),
    later("Learn to bluff"),
    shelf="secrets",
    place=130,
    picture="kuhn",
)
