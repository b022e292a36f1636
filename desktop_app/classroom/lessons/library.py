"""The lessons on offer: Outwit's own, and those that a teacher has put in the workspace."""

from pathlib import Path
from typing import NamedTuple

from desktop_app.bundled import resource
from desktop_app.classroom.disk import listing
from desktop_app.classroom.lessons.model import Lesson, LessonError
from desktop_app.classroom.lessons.reading import parse
from desktop_app.runner.source import read_source
from desktop_app.runner.terms import ProblemError
from desktop_app.words import tr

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
    library = Library([], [])
    folders = {"": resource(FOLDER)} | ({"own/": workspace / FOLDER} if workspace else {})
    for prefix, folder in folders.items():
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
