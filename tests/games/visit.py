"""Open the window, go to every tab and lesson, and print what was on offer as JSON.

Run in a scratch copy of the project: `python -m tests.games.visit`.
"""

import json
import sys

from PySide6.QtWidgets import QApplication

import desktop_app
from desktop_app.ui.lesson.index import library_of
from tests.ui.student import Student


def visit():
    student = Student()
    window = student.window
    library = library_of(window.storage)
    found = {
        "package": desktop_app.__file__,
        "games": list(window.home.cards),
        "tabs": window.tabs.keys[1:],
        "steps": {each.id: [step.title for step in each.steps] for each in library.lessons},
        "faulty": [each.message for each in library.faulty],
    }
    for game in found["tabs"]:
        window.open_game(game)
        student.wait(0.02)
    for lesson in library.lessons:
        window.home.lesson_chosen.emit(lesson)
        student.wait(0.02)
    for go in (window.hand_in, window.open_class, window.ask_who):
        go()
        student.wait(0.05)
    student.leave()
    return found


if __name__ == "__main__":
    app, errors = QApplication([]), []
    sys.excepthook = lambda *error: (errors.append(repr(error[1])), sys.__excepthook__(*error))
    print(json.dumps(visit() | {"errors": errors}))
