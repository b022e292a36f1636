"""Naming the student at the window, and changing to another, without losing any work."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from desktop_app.classroom.identity import Identity
from desktop_app.classroom.roll import Student
from desktop_app.ui.storage import Storage


class Register:
    """While work cannot be saved, it stays on the screen and the student is not changed."""

    def __init__(
        self,
        storage: Storage,
        save_pages: Callable[[], object],
        change_over: Callable[[Callable[[], object]], object],
        refuse: Callable[[], object],
    ) -> None:
        """`change_over` makes the change that it is given while every page is shut."""
        self._storage = storage
        self._save_pages, self._change_over, self._refuse = save_pages, change_over, refuse

    def others(self) -> list[Student]:
        named = self._storage.roll.named() if self._storage.answering else []
        return [each for each in named if each.token != self._storage.student.token]

    def namesake(self, who: Identity) -> Student | None:
        return next((each for each in self.others() if each.who.key == who.key), None)

    def name(self, who: Identity) -> None:
        """Give the work so far a name that nobody else here has, or correct its name."""
        storage = self._storage
        student = storage.student.named(who)
        storage.wait()
        try:
            claimed = not storage.answering or storage.roll.claim(student)
        except OSError:
            claimed = True  # The name is saved with the rest, once the folder works.
        if claimed:
            storage.attendance.call(student)
        else:
            self.join(replace(student, folder=student.token))

    def join(self, student: Student) -> None:
        """Carry on as `student`, who also gets the work that was done without a name."""
        self._change(student, partial(self._storage.roll.join, self._storage.student, student))

    def switch_to(self, student: Student | None) -> None:
        """None stands for somebody new."""
        self._change(student, lambda: None)

    def _change(self, student: Student | None, carry: Callable[[], object]) -> None:
        self._save_pages()
        if not self._storage.trouble:
            self._change_over(partial(self._enter, student, carry))
        if self._storage.trouble:
            self._refuse()

    def _enter(self, student: Student | None, carry: Callable[[], object]) -> None:
        storage = self._storage
        storage.flush()
        if storage.trouble:
            return
        try:
            carry()
        except OSError as error:
            storage.report("probe", error)
        else:
            storage.attendance.enter(student or storage.roll.unnamed())
