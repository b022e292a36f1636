import textwrap

import pytest

from desktop_app import diagnosis
from desktop_app.core.student_code import Limits, Signature, Source
from desktop_app.sandbox.bot import Bot, Failed, Loaded

RPS = Signature(("theirs", "mine"), "'R', 'P' or 'S'")


@pytest.fixture
def faults(monkeypatch):
    """The bare facts that reach the real `diagnose`, so that tests do not hang on its wording."""
    seen, diagnose = [], diagnosis.diagnose

    def noting(fault, *rest):
        seen.append(fault)
        return diagnose(fault, *rest)

    monkeypatch.setattr(diagnosis, "diagnose", noting)
    return seen


@pytest.fixture
def start():
    """Starts a bot on a file's text."""
    bots = []

    def start(text, seed=1, **limits):
        bots.append(Bot(Source("my bot.py", textwrap.dedent(text)), RPS, seed, Limits(**limits)))
        return bots[-1]

    yield start
    for bot in bots:
        bot.close()


@pytest.fixture
def loaded(start):
    """A loaded bot, given its function's body, which begins at line 2."""

    def loaded(body, **settings):
        text = "def choose_move(theirs, mine):\n" + textwrap.indent(body, "    ")
        bot = start(text, **settings)
        assert bot.poll(30) == Loaded(())
        return bot

    return loaded


@pytest.fixture
def first_move(loaded):
    """What comes of asking a function's body for its first move."""

    def first_move(body, legal=("R", "P", "S"), **settings):
        bot = loaded(body, **settings)
        bot.ask([[], []], legal)
        return bot.poll(30)

    return first_move


@pytest.fixture
def fault_of(first_move, faults):
    """The fault in a function's body."""

    def fault_of(body, **settings):
        assert isinstance(first_move(body, **settings), Failed)
        return faults[-1]

    return fault_of
