"""Payoff tables."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Payoff tables"),
    later("Trust your partner, or tell on them?"),
    shelf="secrets",
    place=100,
    picture="dilemma",
)
