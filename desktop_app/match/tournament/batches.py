"""Playing any number of matches, as many side by side as processes and memory allow."""

from collections import Counter
from collections.abc import Iterator, Sequence

from desktop_app.match.tournament.fixture import Fixture
from desktop_app.match.tournament.lineup import Lineup, Played
from desktop_app.match.tournament.rounds import RoundsBatch, grid_of
from desktop_app.match.tournament.turns import play_turns
from desktop_app.sandbox.contestant import ask_all

MOST_CHILDREN = 60
MOST_AT_ONCE = 60  # Matches of one bot.
_BATCH = 250_000  # Rounds that are played side by side.
_GAME = 25  # About how many rounds cost as much memory as one game.


class Batches:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup, self._field = lineup, lineup.field
        self._grid = grid_of(lineup.entry)
        self._one_at_a_time: set[int] = set()  # Their globals are too big for many matches.

    def play(self, fixtures: Sequence[Fixture]) -> Iterator[dict[Fixture, Played]]:
        """Each batch's finished matches. Those of a bot that has failed are left out."""
        for waiting in self._blocks(fixtures):
            present = {n for fixture in waiting for n in fixture.seats}
            for n, bot in self._lineup.bots.items():
                if n not in present and bot.running:
                    bot.close()
            while waiting := self._still_on(waiting):
                played = self._play_batch(self._batch(waiting))
                waiting = [fixture for fixture in waiting if fixture not in played]
                yield played

    def _blocks(self, fixtures: Sequence[Fixture]) -> list[list[Fixture]]:
        """Each block needs few enough children, and has half of them in common with the next."""
        playing = {n for fixture in fixtures for n in fixture.seats}
        students = [n for n in self._field if n in self._lineup.bots and n in playing]
        size = MOST_CHILDREN if len(students) <= MOST_CHILDREN else MOST_CHILDREN // 2
        group = {n: place // size for place, n in enumerate(students)}
        blocks: dict[tuple[int, int], list[Fixture]] = {}
        for fixture in fixtures:
            groups = [group[n] for n in fixture.seats if n in group] or [0]
            blocks.setdefault((min(groups), max(groups)), []).append(fixture)
        return [blocks[key] for key in sorted(blocks)]

    def _still_on(self, fixtures: Sequence[Fixture]) -> list[Fixture]:
        """Start the bots that these need. The fixtures whose bots are all well."""
        needed = {n for fixture in fixtures for n in fixture.seats}
        bots = [bot for n, bot in self._lineup.bots.items() if n in needed and not bot.failure]
        ask_all((bot, bot.load_request()) for bot in bots if not bot.running)
        off = [fixture for fixture in fixtures if self._lineup.is_off(fixture)]
        self._lineup.advance(sum(fixture.length for fixture in off))
        return [fixture for fixture in fixtures if not self._lineup.is_off(fixture)]

    def _batch(self, waiting: Sequence[Fixture]) -> list[Fixture]:
        """Some fixtures to play side by side, among as few bots as may be."""
        place = {n: place for place, n in enumerate(self._field)}
        matches: Counter[int] = Counter()
        batch, space = [], _BATCH
        for fixture in sorted(waiting, key=lambda f: max(place[n] for n in f.seats)):
            seats = fixture.seats
            if space > 0 and all(
                matches[n] < (1 if n in self._one_at_a_time else MOST_AT_ONCE) for n in seats
            ):
                batch.append(fixture)
                matches.update(seats)
                space -= fixture.length * (1 if self._grid else _GAME)
        return batch

    def _play_batch(self, batch: Sequence[Fixture]) -> dict[Fixture, Played]:
        lineup = self._lineup
        played = (
            RoundsBatch(lineup, self._grid, batch).play()
            if self._grid
            else play_turns(lineup, batch)
        )
        for n, matches in Counter(n for fixture in batch for n in fixture.seats).items():
            if matches > 1 and n in lineup.bots and lineup.bots[n].ran_out_of_memory:
                lineup.bots[n].failure = None  # The limit is for one match: it gets another go.
                self._one_at_a_time.add(n)
        return played
