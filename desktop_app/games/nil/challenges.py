"""The challenges for Nil."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "top-or-bottom",
        later("Top or bottom?"),
        stars=1,
        task=later(
            "Your opponent has taken the top `tops` times, and the bottom `bottoms` times. Write "
            "`best_square(seat, tops, bottoms)`. It returns `'top'` or `'bottom'`: whichever "
            "would have **won more** of those games. In a tie, either is right.\n\n"
            "Your `seat` is 0 if you go first, and win on a diagonal. It is 1 if you go second, "
            "and win in the same row. `best_square(1, 7, 3)` gives `'top'`."
        ),
        hint=later("Find their favourite row. Seat 1 wants that row, and seat 0 wants the other."),
    ),
    Challenge(
        "just-luck",
        later("Just luck?"),
        stars=3,
        task=later(
            "Against a coin, a fair player wins each game of Nil with a chance of 1/2. Write "
            "`by_luck(wins, games)`. It returns the chance that a fair player wins **at least** "
            "`wins` of `games` games.\n\n"
            "`by_luck(2, 3)` gives `0.5`. An answer within 0.01 is right."
        ),
        hint=later(
            "There are 2 ** games ways for the games to go, all equally likely. math.comb(games, "
            "n) of them have exactly n wins. Add those up for every n from wins to games. "
            "Put import math at the top."
        ),
    ),
)
