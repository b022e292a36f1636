"""The challenges for Connect Four."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "ucb",
        later("The UCB score"),
        stars=1,
        task=later(
            "A tree search follows the move with the highest **UCB** score. Write "
            "`ucb(wins, visits, parent)`, where `parent` is the visits of the position above:\n\n"
            "wins ÷ visits + √(2 × ln parent ÷ visits)\n\n"
            "A move with no visits scores `math.inf`, which is infinity.\n\n"
            "`ucb(1, 1, 2)` is about `2.18`. An answer within 0.01 is right."
        ),
        hint=later(
            "Deal with 0 visits first, as you cannot divide by it. math.sqrt is the square "
            "root, and math.log is ln. Only parent goes inside the log."
        ),
    ),
    Challenge(
        "minimax",
        later("Minimax"),
        stars=2,
        task=later(
            "A **tree** is a score, or a list of smaller trees, one for each move. Write "
            "`minimax(tree, my_turn)`. It returns the score that best play leads to.\n\n"
            "On your turn, you pick the highest. On theirs, they pick the lowest. The turn "
            "changes at every level.\n\n"
            "For `[[4, 7], [9, 2]]` on your turn, they would leave you 4 or 2. So it gives `4`."
        ),
        hint=later(
            "Let minimax call itself on each branch, with not my_turn. Then return the max or "
            "the min of those values."
        ),
    ),
    Challenge(
        "two-moves-ahead",
        later("Two moves ahead"),
        stars=3,
        task=later(
            "Write `choose_move(board)`. If a column **wins** at once, return it. If not, return "
            "a **safe** one: after it, they cannot win with their next disc.\n\n"
            "Blocking is not enough. Your disc can be the step that they need!\n\n"
            "You may be X or O. Any winning column is right, or else any safe one. "
            "Your bot is in the match too, so you can watch it play."
        ),
        hint=later(
            "Write has_four first: from each cell, try four cells along each direction, without "
            "leaving the board. Then drop your disc in each column, and try every reply."
        ),
        opponent="easy",
    ),
)
