"""Tic-tac-toe."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Tic-tac-toe"),
    later("Eight rules that never lose"),
    shelf="perfect",
    place=30,
    picture="tic-tac-toe",
)
