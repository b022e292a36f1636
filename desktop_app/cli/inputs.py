"""Finding what a command was asked for, or saying why it cannot be had."""

from pathlib import Path

from desktop_app import catalogue
from desktop_app.classroom.settings import load_settings
from desktop_app.cli.report import WrongCall, print_aside
from desktop_app.runner.programs import read_program
from desktop_app.runner.terms import Limits, ProblemError, Source
from desktop_app.words import tr


def game(name: str) -> catalogue.Entry:
    try:
        return catalogue.find(name)
    except catalogue.NotOffered as error:
        raise WrongCall(str(error)) from None


def source(name: str) -> Source:
    """A student's file, named as it was given. Raises `ProblemError` if it is not a program."""
    try:
        return Source(name, read_program(Path(name)).text)
    except ProblemError as error:
        raise ProblemError(error.problem, name) from None
    except OSError as error:
        raise WrongCall(_unreadable(name, error), name) from None


def _unreadable(name: str, error: OSError) -> str:
    if Path(name).is_dir():
        return tr("{name} is a folder, not a file.").format(name=name)
    if not isinstance(error, FileNotFoundError):
        return tr("{name} cannot be read: {why}.").format(name=name, why=error.strerror or error)
    for ending in (".py", ".blocks", ".txt", ".py.txt"):
        if Path(name + ending).is_file():
            message = tr("There is no file {name}, but there is {name}{ending}.")
            return message.format(name=name, ending=ending)
    return tr("There is no file {name}.").format(name=name)


def limits() -> Limits:
    settings = load_settings()
    if settings.complaint:
        print_aside([settings.complaint])
    return settings.limits
