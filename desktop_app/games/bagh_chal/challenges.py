"""The challenges for Bagh-Chal."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "along-the-lines",
        later("Along the lines"),
        stars=1,
        task=later(
            "Write `neighbours(point)`. It returns a list of the points that are **one step** "
            "away along a line, in any order.\n\n"
            "Look at the board: only the **even** points have slanting lines.\n\n"
            "`neighbours(0)` is `[1, 5, 6]`, and `neighbours(1)` is `[0, 2, 6]`."
        ),
        hint=later(
            "The starter finds every point around this one. A step slants when down and across "
            "are both not 0. Leave those out if point % 2 == 1."
        ),
    ),
    Challenge(
        "goats-in-danger",
        later("Goats in danger"),
        stars=2,
        task=later(
            "Write `in_danger(board)`. It returns a list of the points with a goat that a tiger "
            "could **jump** now. Name each goat once, in any order.\n\n"
            "The tiger must be one step away along a line, and the point straight beyond the "
            "goat must be empty. Nobody can jump off the board!"
        ),
        hint=later(
            "Seen from the goat, the tiger is one step one way and the landing is one step the "
            "other way. If the tiger is at row + down, the landing is at row - down."
        ),
    ),
    Challenge(
        "good-shepherd",
        later("The good shepherd"),
        stars=3,
        task=later(
            "Write `choose_move(board, side, goats_in_hand, moves)` for the goats. Return the "
            "move that leaves the **fewest goats in danger**. If several tie, any is right.\n\n"
            "A goat that moves leaves a gap behind it, where a tiger might land.\n\n"
            "Your bot is in the match too, so you can watch it play."
        ),
        hint=later(
            "For each move, copy the board with list(board), make the move on the copy, and "
            "count with your in_danger from the last challenge. Keep the lowest."
        ),
        opponent="random",
    ),
)
