"""Bots whose caches could make a proof of Nim false."""

from dataclasses import replace

from desktop_app.analysis.winnable import prove_wins
from desktop_app.core.steps import finish
from desktop_app.core.student_code import Limits, Source
from desktop_app.games.nim.entry import ENTRY as NIM
from desktop_app.games.nim.rules import Nim


def nim_wins(text, heaps, **limits):
    source = Source("bot.py", text)
    return finish(prove_wins(replace(NIM, game=Nim(heaps)), source, Limits(**limits)))


NIM_SEARCH = """
from functools import cache
@cache
def winning(heaps):
    for heap, size in enumerate(heaps):
        for take in range(1, size + 1):
            if not winning(heaps[:heap] + (size - take,) + heaps[heap + 1:]):
                return heap, take
def choose_move(heaps):
    return winning(tuple(heaps)) or (heaps.index(max(heaps)), 1)
"""


def test_a_cached_nim_search_is_proved():
    wins = nim_wins(NIM_SEARCH, (3, 4, 5))
    assert wins.exhaustive and wins.wins_all


def test_a_search_that_works_only_once_its_cache_is_full_is_not_proved(monkeypatch):
    monkeypatch.setattr("desktop_app.analysis.winnable.GAMES", 10)
    deep = "def deep(n, heaps): return deep(n - 1, heaps) if n else winning(heaps)\n"
    text = deep + NIM_SEARCH.replace("not winning(", "not deep(100, ")
    wins = nim_wins(text, (7, 9))
    assert "cache" in wins.doubt
    assert not wins.wins_all and wins.failures


def test_a_nim_bot_whose_cache_remembers_is_caught():
    top = """
class Game(tuple):
    def __hash__(self): return 0
    def __eq__(self, other): return True
first = cache(lambda game: sum(game))
"""
    text = NIM_SEARCH.replace(
        "    return winning(t",
        "    if first(Game(heaps)) > 1:\n        return heaps.index(max(heaps)), 1\n"
        "    return winning(t",
    )
    wins = nim_wins(text + top, (2, 3))
    assert not wins.exhaustive and not wins.wins_all
