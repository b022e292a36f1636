"""Finding out a player's strategy by putting every situation to it, again and again.

Both surveys yield and return news as data for JSON. Its "halves" are two separate counts of each
move in each situation, from alternate rounds.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from copy import deepcopy
from time import monotonic
from typing import Any

from desktop_app.catalogue import GAMES, Entry
from desktop_app.core import Turn, stream
from desktop_app.runner.bot import Answered, Bot, Failed, Loaded
from desktop_app.runner.terms import Limits, Source
from desktop_app.solve.best_response import situations

News = dict[str, Any]
SAMPLES = 2000
FEWEST = 20  # Samples that are worth judging.
PATIENCE = 15.0  # Seconds, after which a slow player is judged on fewer samples.
_WAIT = 0.002


class _Tally:
    def __init__(self, entry: Entry, samples: int) -> None:
        self.asked = situations(entry.game)
        self._halves = [[[0] * len(moves) for *_, moves in self.asked] for _ in range(2)]
        self._wanted, self._rounds, self._began = samples, 0, monotonic()
        self.news: News = {"done": 0.0, "samples": 0}

    @property
    def enough(self) -> bool:
        return bool(self.news["done"] >= 1)

    def add(self, answers: Sequence[object]) -> None:
        """A move for each situation."""
        half = self._halves[self._rounds % 2]
        for row, (*_, moves), move in zip(half, self.asked, answers, strict=True):
            row[moves.index(move)] += 1
        self._rounds += 1
        waited = min((monotonic() - self._began) / PATIENCE, self._rounds / FEWEST)
        done = min(1.0, max(self._rounds / self._wanted, waited))
        self.news = {"done": done, "samples": self._rounds, "halves": deepcopy(self._halves)}


def of_built_in(game: str, name: str, samples: int, seed: int) -> Generator[News, None, News]:
    """Work for `runner.background`."""
    entry, rng = GAMES[game], stream(seed, "survey")
    player, tally = entry.player(name), _Tally(entry, samples)
    while not tally.enough:
        tally.add([player(Turn(*each), rng).move for each in tally.asked])
        yield tally.news
    return tally.news


def of_bot(
    entry: Entry, source: Source, limits: Limits, samples: int, seed: int
) -> Generator[News, None, News | Failed]:
    """Never waits for long. Every question finds the bot's globals fresh, as a new game does."""
    tally = _Tally(entry, samples)
    with closing(Bot(source, entry.signature, seed, limits)) as bot:
        if isinstance(reply := (yield from _reply(bot, tally)), Failed):
            return reply
        while not tally.enough:
            answers = []
            for _, view, moves in tally.asked:
                bot.ask(entry.arguments(view), moves, afresh=True)
                if isinstance(reply := (yield from _reply(bot, tally)), Failed):
                    return reply
                assert isinstance(reply, Answered)
                answers.append(reply.move)
            tally.add(answers)
    return tally.news


def _reply(bot: Bot, tally: _Tally) -> Generator[News, None, Loaded | Answered | Failed]:
    while True:
        yield tally.news
        if (reply := bot.poll(_WAIT)) is not None:
            return reply
