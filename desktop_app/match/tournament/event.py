"""A whole tournament, for a caller that can wait: who meets whom, in what order, and the result."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from threading import Event

from desktop_app.match.tournament import margins
from desktop_app.match.tournament.contest import Contest, Fixture, identity, seed_for
from desktop_app.match.tournament.ledger import Alphabet, Ledger, record_of
from desktop_app.match.tournament.margins import Sample, mean
from desktop_app.match.tournament.model import Entrant, Interim, Meeting, Plan, Tournament
from desktop_app.match.tournament.rounds import Rounds, grid_of
from desktop_app.match.tournament.tables import Played, Room, play_turns
from desktop_app.runner.contestant import Contestant, allowance, ask_all, keep_time
from desktop_app.runner.terms import Limits

MOST_CHILDREN = 60
_MOST_TABLES = 60  # For one bot at a time.
_WAVE = 250_000  # Rounds that are played side by side.
_GAME = 25  # About how many rounds cost as much memory as one game.
_REPLAYING = 0.05  # The share of the progress bar that the replays get.


def play_tournament(
    contest: Contest,
    plan: Plan,
    entrants: Sequence[Entrant],
    limits: Limits,
    tell: Callable[[Interim], None] = lambda interim: None,
) -> Tournament:
    """`tell` is called at every step. Raises `OSError` if no process can be started."""
    event = _Event(contest, plan, entrants, limits, tell)
    finished = Event()
    keep_time(event.bots, finished)
    try:
        return event.play()
    finally:
        finished.set()
        for bot in event.bots:
            bot.close()


class _Event:
    def __init__(
        self,
        contest: Contest,
        plan: Plan,
        entrants: Sequence[Entrant],
        limits: Limits,
        tell: Callable[[Interim], None],
    ) -> None:
        self._contest, self._plan, self._entrants, self._tell = contest, plan, entrants, tell
        self._repeated = contest.game.repeated
        self._grid = grid_of(contest)
        names = [identity(entrant) for entrant in entrants]
        able = [n for n, e in enumerate(entrants) if not e.problem and (e.source or e.house)]
        self._field = sorted(able, key=names.__getitem__)
        allowed = allowance(limits, repeated=self._repeated)
        bots = {
            n: Contestant(source, contest.signature, seed_for(plan.seed, names[n]), limits, allowed)
            for n in self._field
            if (source := entrants[n].source)
        }
        house = {n: entrants[n].house for n in self._field if n not in bots}
        self.bots = list(bots.values())
        self._room = Room(contest, Alphabet(), bots, house, names, self._advance, self._glimpse)
        self._roomy: set[int] = set()  # Those whose globals are too big for many matches at once.
        self._records: dict[Fixture, bytes] = {}
        self._samples: dict[Fixture, list[Sample]] = {}
        self._luck: dict[Fixture, list[int]] = {}
        self._dealt: dict[int, Sequence[float]] = {}  # Each game's score, in a game for one.
        self._scores: list[float | None] = [None] * len(entrants)
        self._means: dict[int, dict[int, list[float]]] = {n: {} for n in self._field}
        self._counting = True  # False once only replays are left.
        self._done = self._step = self._ceiling = 0.0

    def play(self) -> Tournament:
        fixtures = list(self._fixtures())
        self._play_all(fixtures, 1 - _REPLAYING, self._note)
        standing, self._counting = None, False
        while standing != (standing := self._standing()):  # A bot may fail in a replay too.
            fixtures = [fixture for fixture in fixtures if not self._room.is_off(fixture)]
            self._replay(fixtures)
        return self._result(fixtures)

    def _standing(self) -> list[int]:
        bots = self._room.bots
        return [n for n in self._field if n not in bots or not bots[n].failure]

    def _fixtures(self) -> Iterator[Fixture]:
        plan, names = self._plan, self._room.identities
        matches, length = (plan.games, plan.rounds) if self._repeated else (1, plan.games)
        for number in range(matches):
            for seats in combinations(self._field, self._contest.game.seats):
                who = [names[n] for n in seats] if len(seats) > 1 else []  # Alone: the same deals.
                seed = seed_for(plan.seed, "match", number, *who)
                yield Fixture(seats, seed, length)
                if self._contest.both_seats and len(seats) > 1:
                    yield Fixture(seats[::-1], seed_for(seed, "return"), length)

    def _play_all(
        self, fixtures: Sequence[Fixture], until: float, note: Callable[[Fixture, Played], None]
    ) -> None:
        self._step = (until - self._done) / max(1, sum(each.length for each in fixtures))
        self._ceiling = until
        for waiting in self._blocks(fixtures):
            present = {n for fixture in waiting for n in fixture.seats}
            for n, bot in self._room.bots.items():
                if n not in present and bot.running:
                    bot.close()
            while waiting := self._still_on(waiting):
                played = self._play_wave(self._wave(waiting))
                for fixture, match in played.items():
                    note(fixture, match)
                waiting = [fixture for fixture in waiting if fixture not in played]
                self._update_scores(present, {})

    def _blocks(self, fixtures: Sequence[Fixture]) -> list[list[Fixture]]:
        """Each block needs few enough children, and has half of them in common with the next."""
        playing = {n for fixture in fixtures for n in fixture.seats}
        students = [n for n in self._field if n in self._room.bots and n in playing]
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
        bots = [bot for n, bot in self._room.bots.items() if n in needed and not bot.failure]
        ask_all((bot, bot.entry()) for bot in bots if not bot.running)
        off = [fixture for fixture in fixtures if self._room.is_off(fixture)]
        self._advance(sum(fixture.length for fixture in off))
        return [fixture for fixture in fixtures if not self._room.is_off(fixture)]

    def _wave(self, waiting: Sequence[Fixture]) -> list[Fixture]:
        """Some fixtures to play side by side, among as few bots as may be."""
        place = {n: place for place, n in enumerate(self._field)}
        tables: Counter[int] = Counter()
        wave, room = [], _WAVE
        for fixture in sorted(waiting, key=lambda f: max(place[n] for n in f.seats)):
            seats = fixture.seats
            if room > 0 and all(
                tables[n] < (1 if n in self._roomy else _MOST_TABLES) for n in seats
            ):
                wave.append(fixture)
                tables.update(seats)
                room -= fixture.length * (1 if self._grid else _GAME)
        return wave

    def _play_wave(self, wave: Sequence[Fixture]) -> dict[Fixture, Played]:
        room = self._room
        played = Rounds(room, self._grid, wave).play() if self._grid else play_turns(room, wave)
        for n, tables in Counter(n for fixture in wave for n in fixture.seats).items():
            if tables > 1 and n in room.bots and room.bots[n].ran_out_of_memory:
                room.bots[n].failure = None  # The limit is for one match: it gets another go.
                self._roomy.add(n)
        return played

    def _note(self, fixture: Fixture, played: Played) -> None:
        means = tuple(mean(scores) for scores in played.scores)
        meeting = Meeting(fixture.seats, *played.tally, means, played.moves, fixture.seed)
        self._records[fixture] = record_of(meeting)
        self._luck[fixture] = played.luck
        if len(fixture.seats) == 1 and not self._repeated:
            self._dealt[fixture.seats[0]] = array("f", played.scores[0])
        for seat, n in enumerate(fixture.seats):
            self._means[n].setdefault(fixture.seats[seat - 1], []).append(means[seat])
        opening = margins.opening(fixture.length, played.luck, repeated=self._repeated)
        self._samples[fixture] = [
            margins.sample(scores, opening, repeated=self._repeated, lucky=bool(played.luck))
            for scores in played.scores
        ]

    def _replay(self, fixtures: Sequence[Fixture]) -> None:
        """Play the openings again on other seeds. These count for the margins alone."""
        if not fixtures:
            return
        each = sum(fixtures[0].seats[0] in fixture.seats for fixture in fixtures)
        times = margins.replays(each, fixtures[0].length, repeated=self._repeated)
        originals = {}
        for fixture in fixtures:
            samples = self._samples[fixture]
            for sample in samples:
                del sample.openings[1:]
            for number in range(times if self._luck[fixture] else 0):
                seed = seed_for(fixture.seed, "replay", number)
                originals[Fixture(fixture.seats, seed, samples[0].opening)] = samples

        def note(replay: Fixture, played: Played) -> None:
            for sample, scores in zip(originals[replay], played.scores, strict=True):
                sample.openings.append(mean(scores))

        self._play_all(list(originals), 1.0, note)

    def _advance(self, results: int) -> None:
        self._done = min(self._ceiling, self._done + results * self._step)
        self._tell(Interim(self._done, tuple(self._scores)))

    def _glimpse(self, unfinished: Mapping[Fixture, Sequence[float]]) -> None:
        """Keep the leaderboard moving. Nothing that is seen here goes into the result."""
        if self._counting:
            partly: dict[int, list[float]] = {}
            for fixture, means in unfinished.items():
                for n, so_far in zip(fixture.seats, means, strict=True):
                    partly.setdefault(n, []).append(so_far)
            self._update_scores(set(partly), partly)

    def _update_scores(self, entrants: set[int], partly: Mapping[int, list[float]]) -> None:
        standing = set(self._standing())
        for n in entrants:
            means = [m for other, each in self._means[n].items() if other in standing for m in each]
            means += partly.get(n, [])
            self._scores[n] = mean(means) if means and n in standing else None

    def _alike(self, one: int, other: int) -> bool:
        return not self._dealt or margins.within_luck(self._dealt[one], self._dealt[other])

    def _result(self, fixtures: Sequence[Fixture]) -> Tournament:
        samples: dict[int, list[Sample]] = {n: [] for n in self._standing()}
        for fixture in fixtures:
            for n, sample in zip(fixture.seats, self._samples[fixture], strict=True):
                samples[n].append(sample)
        scores = {
            n: (mean([s.mean for s in own]), margins.margin(own, repeated=self._repeated))
            if own
            else (0.0, 0.0)
            for n, own in samples.items()
        }
        out = [n for n in range(len(self._entrants)) if n not in samples]
        faults = []
        for n in out:
            if bot := self._room.bots.get(n):
                faults.append((n, bot.problem(self._room.last_arguments.get(bot, ()))))
            elif problem := self._entrants[n].problem:
                faults.append((n, problem))
        records = [self._records[fixture] for fixture in fixtures]
        meetings = Ledger.of_records(records, self._room.alphabet.moves)
        standings = margins.standings(scores, out, self._alike)
        return Tournament(self._plan, list(self._entrants), meetings, standings, faults)
