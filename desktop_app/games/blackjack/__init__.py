"""Blackjack."""

from desktop_app.core.game_info import GameInfo
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Blackjack"),
    later("Hit or stand? Work out the odds"),
    shelf="chance",
    place=90,
    picture="blackjack",
)
