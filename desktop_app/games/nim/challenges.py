"""The challenges for Nim."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "two-heaps",
        later("Two heaps"),
        stars=1,
        task=later(
            "Two heaps are left, of different sizes. Write `even_up(first, second)`. It returns "
            "the move that wins, as `(heap, how_many)`. The first heap is heap 0.\n\n"
            "`even_up(2, 5)` gives `(1, 3)`: take 3 from heap 1."
        ),
        hint=later("Make the heaps the same. Which one is bigger, and by how much?"),
    ),
    Challenge(
        "odd-columns",
        later("The odd columns"),
        stars=2,
        task=later(
            "Tie each heap into bundles of 8, 4, 2 and 1, the biggest first. Write "
            "`odd_columns(heaps)`. It returns a list of the sizes that you now have an **odd** "
            "number of, in any order.\n\n"
            "`[3, 4, 5]` is 2+1, 4 and 4+1. Only the 2 has no partner, so the answer is `[2]`."
        ),
        hint=later(
            "A heap has a bundle of 4 if heap // 4 is odd. The same goes for 8, 2 and 1. "
            "Count the heaps that have each."
        ),
    ),
    Challenge(
        "the-nim-move",
        later("The winning move"),
        stars=3,
        task=later(
            "Write `choose_move(heaps)`. It returns a move, `(heap, how_many)`, that leaves every "
            "column even. If there is none, any move that is allowed will do.\n\n"
            "For `[3, 4, 5]`, return `(0, 2)`. From there, it can beat Perfect!"
        ),
        hint=later(
            "In Python, a ^ b keeps the bundles that only one of a and b has. Join all the heaps "
            "with ^ to get odd. Then look for a heap where size ^ odd is less than size."
        ),
        opponent="perfect",
    ),
)
