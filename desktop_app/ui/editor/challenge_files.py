"""Tells the files of challenges that are not bots from the files that can play."""

import re
from pathlib import Path

from desktop_app.classroom.challenges import CHALLENGES, Challenge
from desktop_app.classroom.challenges.marking import paper_for
from desktop_app.runner.cases import Function
from desktop_app.runner.terms import Signature, Source


def challenge_in(source: Source, game: str, bot: Signature) -> Challenge | None:
    """Our answers count too. A file that has been given the game's function is a bot."""
    stem = Path(source.name).stem.casefold().partition("_answer")[0]
    for each in CHALLENGES.values():
        if each.game == game and each.file_name == f"{stem}.py" and not each.opponent:
            plays = re.search(rf"^def\s+{bot.function}\b", source.text, re.MULTILINE)
            return None if plays else each
    return None


def signature_of(challenge: Challenge) -> Signature:
    form = paper_for(challenge).form
    assert isinstance(form, Function)
    return form.signature
