"""The challenges for rock, paper, scissors."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "judge",
        later("The judge"),
        stars=1,
        blocks=True,
        task=later(
            "Ask for player 1's move, then for player 2's. Each is `R`, `P` or `S`. "
            "Then say `Player 1 wins`, `Player 2 wins` or `Draw`.\n\n"
            "For `R` and then `S`, say `Player 1 wins`."
        ),
        hint=later(
            "Check for a draw first. Player 1 has only three ways to win: R against S, "
            "P against R, and S against P. What is left?"
        ),
    ),
    Challenge(
        "best-reply",
        later("The best reply"),
        stars=2,
        task=later(
            "They have played rock `r` times, paper `p` times and scissors `s` times. "
            "Write `best_reply(r, p, s)`. It returns the move with the most **wins minus "
            "losses** against those moves. In a tie, any of the best is right.\n\n"
            "`best_reply(2, 5, 4)` gives `'S'`: it wins 5 and loses 2."
        ),
        hint=later(
            "Rock beats their scissors and loses to their paper, so rock scores s - p. "
            "Work out paper and scissors in the same way, then pick the highest."
        ),
    ),
    Challenge(
        "beat-the-predictor",
        later("Beat the predictor"),
        stars=3,
        task=later(
            "The predictor counts what you played after your last move, each time before. "
            "It expects the one with the `most`, and plays what beats it. Write "
            "`choose_move(theirs, mine)` to beat that. With nothing to count it plays at "
            "random, and so may you.\n\n"
            "If `mine` is R, P, R, it expects P and plays S. So return `'R'`."
        ),
        hint=later(
            "Do the predictor's sums yourself, on mine instead of theirs. That gives its guess. "
            "Then use beat twice: once for its move, and once for yours."
        ),
        opponent="predictor",
    ),
    Challenge(
        "counter",
        later("The counter"),
        stars=0,
        blocks=True,
        task=later(
            "Play ten rounds. In each, choose what beats the move they have played most, then "
            "ask for their move and count it. In a tie, expect `S` first and then `P`. At the "
            "end, say how many you won.\n\n"
            "Against ten rocks, say `I won 9 of 10`."
        ),
        hint=later(
            "Keep three counts, and one more for your wins. Choose your move before you count "
            "their new one."
        ),
    ),
)
