"""The challenges, as a student reads them. `marking` tests an answer.

Home imports this before the first paint, so it loads only words.
"""

from dataclasses import replace

from desktop_app.core.discovery import from_games
from desktop_app.lessons.challenges.challenge import Challenge

__all__ = ["CHALLENGES", "EXERCISES", "Challenge", "find"]

_ALL: list[Challenge] = [
    replace(each, game=game)
    for game, own in from_games("challenges", "CHALLENGES").items()
    for each in own
]

CHALLENGES = {challenge.id: challenge for challenge in _ALL if challenge.stars}
EXERCISES = {challenge.id: challenge for challenge in _ALL if not challenge.stars}


def find(id: str) -> Challenge | None:
    """A challenge or an exercise."""
    return CHALLENGES.get(id) or EXERCISES.get(id)
