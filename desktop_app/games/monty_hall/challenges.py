"""The challenges for Monty Hall."""

from desktop_app.core.translation import later
from desktop_app.lessons.challenges.challenge import Challenge

CHALLENGES = (
    Challenge(
        "the-switch",
        later("The switch"),
        stars=1,
        task=later(
            "The doors are 0, 1 and 2. You picked door `first`, and the host opened door `opened`. "
            "Write `switch(first, opened)`. It returns the door to **switch** to.\n\n"
            "`switch(0, 1)` gives `2`."
        ),
        hint=later("Try each of the three doors. You want the one that is not first or opened."),
    ),
    Challenge(
        "many-doors",
        later("Many doors"),
        stars=2,
        task=later(
            "One car hides behind one of `doors` doors. You pick one. The host opens `goats` "
            "others, all with goats. You switch to another closed door, at random. Write "
            "`switch_chance(doors, goats)`. It returns your **chance** of the car.\n\n"
            "`switch_chance(3, 1)` is about `0.67`. An answer within 0.01 is right."
        ),
        hint=later(
            "Your first door keeps its chance of 1 / doors. All the rest of the chance is shared "
            "by the other doors that are still closed. How many are there?"
        ),
    ),
)
