"""The challenges, as a student reads them. `marking` tests an answer.

Home imports this before the first paint, so it loads only words.
"""

from importlib import import_module

from desktop_app.classroom.challenges.challenge import Challenge

__all__ = ["CHALLENGES", "EXERCISES", "Challenge", "find"]

# Modules of `tasks`. Each has a namesake in `papers`.
_MODULES = (
    "rps",
    "tic_tac_toe",
    "pennies",
    "connect_four",
    "nim",
    "bagh_chal",
    "trees",
    "pig",
    "blackjack",
    "dilemma",
    "monty_hall",
    "nil",
    "kuhn",
)
_ALL: list[Challenge] = [
    task for module in _MODULES for task in import_module(f"{__name__}.tasks.{module}").TASKS
]

CHALLENGES = {challenge.id: challenge for challenge in _ALL if challenge.stars}
EXERCISES = {challenge.id: challenge for challenge in _ALL if not challenge.stars}


def find(id: str) -> Challenge | None:
    """A challenge or an exercise."""
    return CHALLENGES.get(id) or EXERCISES.get(id)
