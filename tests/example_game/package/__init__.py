"""Race to ten."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Race to ten"),
    later("Add 1 or 2. Be the one who says ten"),
    shelf="perfect",
    place=65,
    picture="race-to-ten",
)
