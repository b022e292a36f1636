"""The audit: a player meets the equilibrium, and its scores alone say whether it peeks.

`audit_in_background` is work for `runner.background`, so all that goes in and out is data for JSON.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from random import SystemRandom
from time import monotonic
from typing import Any

# Players load it late, and on Windows that can wait for the thread that is reading the pipe.
import numpy  # noqa: F401

from desktop_app.analysis.audit import Evidence, fair_ceiling, opposition
from desktop_app.core.catalogue import find
from desktop_app.core.entry import Entry
from desktop_app.core.game import (
    AnyGame,
    AnyPlayer,
    Forgetful,
    Seat,
    Turn,
    draw,
    score_range,
    stream,
)
from desktop_app.core.student_code import Limits, ProblemError, Source
from desktop_app.match.tournament import plain
from desktop_app.players.rigged import rigged
from desktop_app.players.student import StudentPlayer
from desktop_app.solve.one_round import one_round

News = dict[str, Any]
_WAVE = 0.02  # Seconds between one lot of news and the next, at least.


class Audit:
    """One player's games, or rounds of one long match, and what they prove.

    `x_ray` is the share of games played on the rigged table. A ready player must be able to take
    that table's turns, unless the share is 0.
    """

    def __init__(
        self, entry: Entry, player: str | AnyPlayer, seat: Seat, *, x_ray: float = 0, seed: int
    ) -> None:
        if seat not in range(entry.game.seats) or not 0 <= x_ray <= 1:
            raise ValueError(f"{entry.id} has no audit of seat {seat} with X-ray share {x_ray}")
        self._game, self._seat, self._x_ray = entry.game, seat, x_ray
        self._fair, self._rigged = (
            (table.game, table.player(player) if isinstance(player, str) else player)
            for table in (entry, rigged(entry, seat) if x_ray else entry)
        )
        self._strategy, self._round = opposition(entry.game), one_round(entry.game)
        self._state = entry.game.start()
        # The player's own luck must tell it nothing of the other three.
        self._own, self._theirs, self._deals, self._peeks = (
            stream(seed, "audit", purpose) for purpose in ("player", "opponent", "chance", "x-ray")
        )
        self.evidence = Evidence(fair_ceiling(entry.game, seat), *score_range(entry.game, seat))
        self.scores: list[float] = []

    def play_one(self) -> float:
        """Play a game and give its score. A student's fault raises `ProblemError`."""
        table, player = self._rigged if self._peeks.random() < self._x_ray else self._fair
        if table.repeated:
            state = self._state
            for _ in range(table.seats):
                state = self._move(table, player, state)
            self._state = state
        else:
            if self.scores and isinstance(player, Forgetful):
                player.new_game()
            state = table.start()
            while (odds := table.chance(state)) or table.waiting(state):
                state = draw(odds, self._deals) if odds else self._move(table, player, state)
        score = self._game.scores(state)[self._seat]
        self.scores.append(score)
        self.evidence.add(score)
        return score

    def _move(self, table: AnyGame, player: AnyPlayer, state: Any) -> Any:
        seat = table.waiting(state)[0]
        if seat != self._seat:
            return table.play(state, seat, self._opponents_move(state, seat))
        turn = Turn(seat, table.view(state, seat), table.moves(state, seat))
        move = player(turn, self._own).move
        if move not in turn.moves:
            raise ValueError(f"seat {seat} chose the illegal move {move!r}")
        return table.play(state, seat, move)

    def _opponents_move(self, state: Any, seat: Seat) -> Any:
        """From the very strategy that the ceiling answers. It treats every round as the first."""
        view = self._round.view(self._round.start() if self._game.repeated else state, seat)
        mix = self._strategy[seat, view]
        return self._theirs.choices(list(mix), list(mix.values()))[0]


def code_seed(seed: int) -> int:
    """All that a student's code is told of the audit's seed."""
    return stream(seed, "audit", "code").getrandbits(63)


def secret_seed() -> int:
    """A bot could try every short seed until one gave its `code_seed`, and foresee the games."""
    return SystemRandom().getrandbits(53)  # Readers of JSON keep no more bits.


@contextmanager
def _seated(
    entry: Entry,
    player: str | Source,
    seat: Seat,
    *,
    x_ray: float,
    seed: int,
    limits: Limits,
) -> Iterator[Audit]:
    """An audit of a built-in player or a student's file. Raises `ProblemError` for its fault."""
    if isinstance(player, str):
        yield Audit(entry, player, seat, x_ray=x_ray, seed=seed)
        return
    student = StudentPlayer(
        player,
        entry.signature,
        (rigged(entry, seat) if x_ray else entry).arguments,
        seed=code_seed(seed),
        limits=limits,
        show_printed=lambda _: None,
    )
    with closing(student):
        student.load()
        yield Audit(entry, student, seat, x_ray=x_ray, seed=seed)


class _Hearing:
    """The one audit that a worker's process keeps open from job to job."""

    def __init__(self) -> None:
        self.terms: object = None
        self.children = ExitStack()
        self.audit: Audit | None = None
        self.problem: Any = None

    def turn_to(self, terms: object) -> None:
        if terms != self.terms:
            self.children.close()
            self.terms, self.audit, self.problem = terms, None, None


_hearing = _Hearing()


def audit_in_background(
    game_id: str,
    spec_or_source: str | Sequence[str],
    seat: Seat,
    x_ray: float,
    games: int,
    seed: int,
    limits: Sequence[Any] = (),
) -> Generator[News, None, News]:
    """Play until the audit has `games` scores. A source and `limits` are those classes' fields.

    A job that differs from the last only in `games` carries on with the same audit, and a bot's
    fault ends it for good. So no game is ever dropped: a bot that stalled or crashed on bad cards
    would otherwise be judged on its good ones, and look like a cheat.
    """
    player = spec_or_source if isinstance(spec_or_source, str) else Source(*spec_or_source)
    hearing = _hearing
    hearing.turn_to((game_id, player, seat, x_ray, seed, limits))

    def news() -> News:
        scores = hearing.audit.scores[:games] if hearing.audit else []
        return {"done": len(scores) / max(1, games), "scores": scores, "problem": hearing.problem}

    if hearing.problem:
        return news()
    try:
        if hearing.audit is None:
            hearing.audit = hearing.children.enter_context(
                _seated(find(game_id), player, seat, x_ray=x_ray, seed=seed, limits=Limits(*limits))
            )
        told = 0.0
        while len(hearing.audit.scores) < games:
            hearing.audit.play_one()
            if monotonic() > told + _WAVE:
                yield news()
                told = monotonic()
    except ProblemError as error:
        hearing.problem = plain.data_of(error.problem)
        hearing.children.close()
    return news()
