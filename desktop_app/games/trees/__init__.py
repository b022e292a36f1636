"""Decision trees."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Decision trees"),
    later("Which branch is best on average?"),
    shelf="chance",
    place=70,
    picture="trees",
)
