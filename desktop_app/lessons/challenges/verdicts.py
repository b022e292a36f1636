"""Picking a program's verdict out of all that it said.

Only words and numbers are compared, so capitals, spaces and punctuation make no difference.
"""

import re
from collections.abc import Sequence

from desktop_app.sandbox.cases import Said

_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:\.\d+)?|[^\W\d_]+")
_DENIAL = re.compile(r" (not?|neither|never|nothing|cannot|t) .*")  # "t" is the end of "isn't".


def verdicts_in(said: Said, verdicts: Sequence[str], answers: Sequence[object]) -> list[str]:
    """Which of `verdicts` the program gave, after it was given `answers`.

    Before the last answer a sentence may be a prompt, so only a verdict by itself counts. A word
    such as "win" may be small talk, so inside a sentence it counts only if nothing clearer does.
    """
    wordings = {verdict: _words(verdict) for verdict in verdicts}
    ending = [_words(line) for line in said.ending]
    lines = {*map(_words, said.earlier), *ending}
    clear = [
        verdict
        for verdict, words in wordings.items()
        if words in lines or (len(words.split()) > 1 and any(words in line for line in ending))
    ]
    if clear:
        return clear
    claims = [_DENIAL.sub(r" \1 ", line) for line in ending]
    return [
        verdict
        for verdict, words in wordings.items()
        if verdict not in answers and any(words in claim for claim in claims)
    ]


def _words(text: str) -> str:
    """With a space on each side of each word, so that `in` finds only whole words."""
    words = (word.removesuffix(".0") for word in _WORD.findall(text.casefold()))
    return f" {' '.join(words)} "
