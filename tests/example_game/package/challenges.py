"""The challenges for Race to ten."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "still-to-go",
        later("Still to go"),
        stars=1,
        task=later("Write `to_go(total)`. It returns how far `total` is from ten."),
        hint=later("Take the total away from 10."),
    ),
    Challenge(
        "fewest-turns",
        later("Fewest turns"),
        stars=2,
        task=later("Write `turns(total)`. It returns the fewest turns that can finish the game."),
        hint=later("Add 2 for as long as you can."),
    ),
)
