"""The lessons on offer: Outwit's own, and those that a teacher has put in the workspace."""

import re
from math import inf
from pathlib import Path
from typing import NamedTuple

from desktop_app.core.resources import resource
from desktop_app.core.student_code import ProblemError
from desktop_app.core.translation import tr
from desktop_app.lessons.model import Lesson, LessonError
from desktop_app.lessons.reading import parse
from desktop_app.sandbox.source import read_source
from desktop_app.workspace.disk import listing

FOLDER = "lessons"
ENDINGS = (".md", ".markdown", ".txt")  # Notepad adds .txt unasked.
DOCUMENTS = (".docx", ".doc", ".odt", ".rtf", ".pdf")


class Faulty(NamedTuple):
    file: Path
    line: int | None
    message: str


class Library(NamedTuple):
    lessons: list[Lesson]
    faulty: list[Faulty]


def read_library(workspace: Path | None) -> Library:
    """Outwit's own by level, and then the teacher's in the order of their files."""
    shipped = _read_folder(resource(FOLDER), "")
    own = _read_folder(workspace / FOLDER, "own/") if workspace else Library([], [])
    return Library(sorted(shipped.lessons, key=grades) + own.lessons, shipped.faulty + own.faulty)


def grades(lesson: Lesson) -> tuple[float, float]:
    """The lowest and highest in its level. "Grade 8 up" has no highest."""
    lowest, highest, *_ = *map(float, re.findall("[0-9]+", lesson.level)), inf, inf
    return lowest, highest


def _read_folder(folder: Path, prefix: str) -> Library:
    library = Library([], [])
    for file in listing(folder):
        if file.suffix.lower() in ENDINGS + DOCUMENTS and not file.name.startswith((".", "~")):
            try:
                library.lessons.append(read_lesson(file, prefix + file.stem))
            except LessonError as error:
                library.faulty.append(Faulty(file, error.line, str(error)))
    return library


def read_lesson(file: Path, id: str) -> Lesson:
    try:
        text = read_source(file).text
    except OSError as error:
        raise LessonError(
            None, tr("It cannot be read: {why}.").format(why=error.strerror)
        ) from None
    except ProblemError:
        message = tr(
            "It is not plain text of at most 1 MB. Save it as a text file that ends in .md."
        )
        raise LessonError(None, message) from None
    return parse(text, id, file.parent)
