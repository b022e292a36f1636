"""The challenges, as a student reads them. `marking` tests an answer.

Home imports this before the first paint, so it holds only words.
"""

from dataclasses import dataclass

from desktop_app.bundled import resource
from desktop_app.words import later


@dataclass(frozen=True)
class Challenge:
    """Pass `title`, `task` and `hint` through `tr` to show them."""

    id: str
    game: str
    title: str
    stars: int  # 0 for an exercise.
    blocks: bool  # It is a program that asks and says, not a function.
    task: str  # Markdown.
    hint: str  # Plain text.

    @property
    def file_name(self) -> str:
        return self.id.replace("-", "_") + (".blocks" if self.blocks else ".py")

    @property
    def starter(self) -> str:
        """Python to begin from; empty for a block challenge."""
        return self._python("starters")

    @property
    def answer(self) -> str:
        """Python that meets the challenge; empty for a block challenge."""
        return self._python("answers")

    def _python(self, folder: str) -> str:
        if self.blocks:
            return ""
        return resource("challenges", folder, self.file_name).read_text(encoding="utf-8")


_ALL = (
    Challenge(
        "judge",
        "rps",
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
        "rps",
        later("The best reply"),
        stars=2,
        blocks=False,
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
        "rps",
        later("Beat the predictor"),
        stars=3,
        blocks=False,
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
    ),
    Challenge(
        "opposite-corner",
        "tic-tac-toe",
        later("The opposite corner"),
        stars=1,
        blocks=True,
        task=later(
            "Ask for a square, from 0 to 8. If it is a corner, say the number of the opposite "
            "corner. If not, say `Not a corner`.\n\n"
            "```\n0 1 2\n3 4 5\n6 7 8\n```\n\n"
            "For `0`, say `8`. For `4`, say `Not a corner`."
        ),
        hint=later(
            "The corners are 0, 2, 6 and 8. Add a corner to its opposite. What do you always get?"
        ),
    ),
    Challenge(
        "find-the-forks",
        "tic-tac-toe",
        later("Find the forks"),
        stars=2,
        blocks=False,
        task=later(
            "A square is a **fork** if, after you play there, you have two or more different "
            "squares that would win. Write `fork_squares(board, mark)`. It returns a list of "
            "the forks for `mark`, each once, in any order.\n\n"
            "With X on 0 and 8, and O on 4, X's forks are `[2, 6]`."
        ),
        hint=later(
            "Try each empty square: put the mark there, count its finishing_squares, and take "
            "the mark away again."
        ),
    ),
    Challenge(
        "stop-the-fork",
        "tic-tac-toe",
        later("Stop the fork"),
        stars=3,
        blocks=False,
        task=later(
            "It is your turn. Nobody can win at once, and you have no fork. Write "
            "`stop_a_fork(board, me)`. If the other player has a fork to play, return a square "
            "that saves you from losing. If not, return `-1`.\n\n"
            "With X on 0 and 8, and O on 4, O is safe on 1, 3, 5 or 7. A corner loses!"
        ),
        hint=later(
            "If they have one fork square, take it. If they have more, make two in a line so "
            "that they must block you. Check that their block is not on one of their forks."
        ),
    ),
    Challenge(
        "counter",
        "rps",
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
    Challenge(
        "one-line",
        "tic-tac-toe",
        later("One line"),
        stars=0,
        blocks=True,
        task=later(
            "You are X. Ask for the three squares of one line: each is `X`, `O` or `-` for "
            "empty. Say `Win` if you can finish the line, `Block` if O could, or else "
            "`Neither`.\n\n"
            "For `O`, `-`, `O`, say `Block`."
        ),
        hint=later("Count the Xs and the Os. Two of one kind matter only with none of the other."),
    ),
)

CHALLENGES = {challenge.id: challenge for challenge in _ALL if challenge.stars}
EXERCISES = {challenge.id: challenge for challenge in _ALL if not challenge.stars}


def find(id: str) -> Challenge | None:
    """A challenge or an exercise."""
    return CHALLENGES.get(id) or EXERCISES.get(id)
