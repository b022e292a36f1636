"""Rock, paper, scissors."""

from desktop_app.core.game_info import GameInfo, Invitation
from desktop_app.core.translation import later

INFO = GameInfo(
    later("Rock, paper, scissors"),
    later("Beat the predictor"),
    shelf="habits",
    place=10,
    picture="scissors",
)
INVITATION = Invitation(
    later("Can a computer guess your next move?"),
    later("Thirty rounds will tell. Then write a bot that beats it."),
    ("rock", "paper", "scissors"),
)
