"""Connect Four."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Connect Four"),
    later("Watch a search think"),
    shelf="perfect",
    place=40,
    picture="connect-four",
)
