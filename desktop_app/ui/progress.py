"""How far the student has got: lessons, answers, stars and rungs. The keys are in the docs."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from desktop_app.classroom.challenges import CHALLENGES
from desktop_app.ui.storage import PROGRESS, Storage

if TYPE_CHECKING:
    from desktop_app.classroom.lessons.model import Lesson


class Progress:
    """Each fact has a key of its own, so that two windows never undo each other's."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.changed = storage.progressed

    def step(self, lesson: "Lesson") -> int | None:
        """The step that was open last, from 0; None if the lesson was never begun."""
        step = self._place("step", lesson)
        return step if step >= 0 else None

    def go_to(self, lesson: "Lesson", step: int) -> bool:
        """Whether this is further than the student had been."""
        self._keep_place("step", lesson, step)
        if new := step > self._place("furthest", lesson):
            self._keep_place("furthest", lesson, step)
        return new

    def _place(self, kind: str, lesson: "Lesson") -> int:
        place = int(self._recall(f"{kind}/{lesson.id}", -1))
        title = self._recall(f"title/{kind}/{lesson.id}", "")
        return lesson.find(place, title) if place >= 0 else -1

    def _keep_place(self, kind: str, lesson: "Lesson", step: int) -> None:
        self._remember(f"title/{kind}/{lesson.id}", lesson.steps[step].title)
        self._remember(f"{kind}/{lesson.id}", step)

    def is_finished(self, lesson: str) -> bool:
        return bool(self._recall(f"finished/{lesson}", False))

    def finish(self, lesson: str) -> None:
        self._remember(f"finished/{lesson}", True)

    def answer(self, lesson: str, question: str) -> str:
        """Kept by the question's words, so that it survives a teacher's reordering of steps."""
        return str(self._recall(f"answer/{lesson}/{question}", ""))

    def give_answer(self, lesson: str, question: str, answer: str) -> None:
        self._remember(f"answer/{lesson}/{question}", answer)

    def has_star(self, challenge: str) -> bool:
        return bool(self._recall(f"star/{challenge}", False))

    def win_star(self, challenge: str) -> None:
        if challenge in CHALLENGES:
            self._remember(f"star/{challenge}", True)

    def stars(self, game: str) -> list[bool]:
        """One for each of the game's challenges."""
        return [self.has_star(each.id) for each in CHALLENGES.values() if each.game == game]

    def beat_rung(self, game: str, player: str) -> None:
        self._remember(f"rung/{game}/{player}", True)

    def height(self, game: str, ladder: Sequence[str]) -> int:
        """How many rungs the best climb beat, from the bottom up."""
        beaten = (self._recall(f"rung/{game}/{player}", False) for player in ladder)
        return sum(takewhile(bool, beaten))

    def _recall(self, key: str, default: Any) -> Any:
        return self._storage.recall(key, default, PROGRESS)

    def _remember(self, key: str, value: Any) -> None:
        self._storage.remember(key, value, PROGRESS)
