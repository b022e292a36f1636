"""The challenges for matching pennies."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "one-cell",
        later("One memory cell"),
        stars=1,
        blocks=True,
        task=later(
            "Be one of Shannon's cells. Ask what they did the last two times: `S` for stayed or "
            "`C` for changed. Then ask for their last coin, `H` or `T`.\n\n"
            "If the two times differ, say `Toss a coin`. If not, expect them to do the same "
            "again, and say their next coin: `Heads` or `Tails`.\n\n"
            "For `C`, `C`, `H`, say `Tails`."
        ),
        hint=later(
            "First check whether the two times are the same. If they are, Heads has only two "
            "ways to come next: staying on H, or changing from T."
        ),
    ),
    Challenge(
        "longest-run",
        later("The longest run"),
        stars=2,
        task=later(
            "A **run** is the same coin again and again. Short runs give a fake away. Write "
            "`longest_run(coins)`. It returns the length of the longest run in a list of `'H'` "
            "and `'T'`, or `0` if the list is empty.\n\n"
            "For H, T, T, T, H, H it gives `3`."
        ),
        hint=later(
            "Keep two numbers: the run that you are in, and the longest so far. When the coin "
            "changes, a new run starts at 1."
        ),
    ),
    Challenge(
        "beat-shannon",
        later("Beat Shannon"),
        stars=3,
        task=later(
            "Write `choose_move(theirs, mine)` to play the coin that Shannon does **not** "
            "expect.\n\n"
            "Find the earlier rounds that you played in the same `cell` as this one. If you "
            "stayed in the last two of them, it expects you to stay. If you changed in both, it "
            "expects a change. Otherwise it tosses a coin, and so may you.\n\n"
            "If `mine` is H, H, H, H and `theirs` is T, T, T, T, it expects H. So return `'T'`."
        ),
        hint=later(
            "Loop i from 2 up to len(mine). Whenever cell(theirs, mine, i) equals now, add "
            "mine[i] == mine[i - 1] to the list. Then look at the list's last two items."
        ),
        opponent="shannon",
    ),
)
