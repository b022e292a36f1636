"""What the shipped lessons say, for the tests that hold their figures to the program."""

import re
import subprocess
import sys

from desktop_app.core.resources import game_resource
from desktop_app.lessons.library import read_lesson
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def parts(game, lesson):
    return sorted(game_resource(game, "lessons").glob(f"{lesson}.*md"))


def lesson_text(game, lesson):
    """A game's part of a lesson."""
    return "\n".join(file.read_text("utf-8") for file in parts(game, lesson))


def set_up(game, lesson, title):
    steps = (step for file in parts(game, lesson) for step in read_lesson(file, lesson).steps)
    return next(step.set_up for step in steps if step.title == title)


def drawn(game, picture):
    """The words in a picture."""
    svg = game_resource(game, "lessons", f"{picture}.svg").read_text("utf-8")
    return re.findall(r">([^<]+)</text>", svg)


def outwit(*words):
    command = [sys.executable, "-m", "desktop_app", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def share_won(entry, names, games):
    """By the last seat."""
    referee = Referee(entry.game, 1)
    play(referee, [entry.player(name) for name in names], games)
    return referee.record.wins[len(names) - 1] / games
