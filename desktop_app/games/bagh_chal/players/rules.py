"""The Bagh-Chal player that goes down a list of rules for the goats.

A move is safe if no tiger can jump after it. A fork is a tiger's step that leaves no safe move.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from desktop_app.core.explain import Checklist, Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import later, tr
from desktop_app.games.bagh_chal.rules import (
    GAME,
    JUMPED,
    NEIGHBOURS,
    POINTS,
    SIDE,
    TIGERS,
    BaghChalPosition,
    Move,
    after,
    ending,
    in_danger,
    jumps,
    legal_moves,
    tiger_moves,
    trapped,
)
from desktop_app.players.rule_order import Order

EDGE = frozenset(point for point in POINTS if {0, SIDE - 1} & set(divmod(point, SIDE)))


class Options:
    """The goats' moves, each with the position that it leads to."""

    def __init__(self, position: BaghChalPosition) -> None:
        self.now = position
        self.every = {move: after(position, move) for move in legal_moves(position)}
        self.safe = {move: then for move, then in self.every.items() if _is_safe(then)}
        self.attacked = not _is_safe(position)


def _is_safe(position: BaghChalPosition) -> bool:
    return not jumps(position.goats, position.tigers)


def _can_fork(position: BaghChalPosition) -> bool:
    """Whether the tigers would have a fork, if it were their turn."""
    position = position._replace(seat=TIGERS, earlier=())
    for move in tiger_moves(position.goats, position.tigers):
        then = after(position, move)
        if move in JUMPED or _is_safe(then):
            continue
        if not any(_is_safe(after(then, reply)) for reply in legal_moves(then)):
            return True
    return False


def _first(moves: Iterable[Move]) -> Move | None:
    return next(iter(moves), None)


def _most(gains: dict[Move, int]) -> Move | None:
    """The first move with the biggest gain, if any gains at all."""
    return max((move for move in gains if gains[move] > 0), key=gains.__getitem__, default=None)


def _win(options: Options) -> Move | None:
    return _first(move for move, then in options.safe.items() if ending(then) == "stuck")


def _save(options: Options) -> Move | None:
    if not options.attacked:
        return None
    danger = len(in_danger(options.now))
    return _most({move: danger - len(in_danger(then)) for move, then in options.every.items()})


def _stop_a_fork(options: Options) -> Move | None:
    if not _can_fork(options.now):
        return None
    return _first(move for move, then in options.safe.items() if not _can_fork(then))


def _trap(options: Options) -> Move | None:
    before = len(trapped(options.now))
    return _most({move: len(trapped(then)) - before for move, then in options.safe.items()})


def _edge(options: Options) -> Move | None:
    return _first(move for move in options.safe if move[1] in EDGE and move[0] not in EDGE)


def _crowd(options: Options) -> Move | None:
    def freedom(position: BaghChalPosition) -> int:
        return len(tiger_moves(position.goats, position.tigers))

    before = freedom(options.now)
    return _most({move: before - freedom(then) for move, then in options.safe.items()})


def _huddle(options: Options) -> Move | None:
    def friends(position: BaghChalPosition, point: int | None) -> int:
        return 0 if point is None else sum(position.goats >> p & 1 for p in NEIGHBOURS[point])

    now, safe = options.now, options.safe
    return _most({move: friends(safe[move], move[1]) - friends(now, move[0]) for move in safe})


class Rule(NamedTuple):
    title: str
    about: str
    unfit: str  # Why it may not fit.
    reason: str
    pick: Callable[[Options], Move | None]


RULES = {
    1: Rule(
        later("Win"),
        later("Leave the tigers with no move at all."),
        later("no way to win yet"),
        later("No tiger can move after {move}, so {{me}} played it."),
        _win,
    ),
    2: Rule(
        later("Save a goat"),
        later("When goats could be jumped, leave as few in danger as you can."),
        later("no goat to save"),
        later("A goat was in danger, so {{me}} played {move}."),
        _save,
    ),
    3: Rule(
        later("Stop a fork"),
        later("Keep the tigers from making an attack that no move can answer."),
        later("no fork it can stop"),
        later("A fork was coming, so {{me}} played {move} to stop it."),
        _stop_a_fork,
    ),
    4: Rule(
        later("Trap a tiger"),
        later("Safely take away a tiger's last move."),
        later("none to trap"),
        later("To trap a tiger, {{me}} played {move}."),
        _trap,
    ),
    5: Rule(
        later("Take the edge"),
        later("Bring a goat safely to the edge, where it is hard to jump."),
        later("no safe way there"),
        later("Goats on the edge are hard to jump, so {{me}} played {move}."),
        _edge,
    ),
    6: Rule(
        later("Stick together"),
        later("Safely put a goat beside as many others as you can."),
        later("cannot get closer"),
        later("To keep the goats together, {{me}} played {move}."),
        _huddle,
    ),
    7: Rule(
        later("Crowd the tigers"),
        later("Safely take away as many of the tigers' moves as you can."),
        later("no safe way"),
        later("To leave the tigers fewer moves, {{me}} played {move}."),
        _crowd,
    ),
    8: Rule(
        later("Any safe move"),
        later("Play any move after which no goat can be jumped."),
        later("nothing is safe"),
        later("No goat can be jumped after {move}, so {{me}} played it."),
        lambda options: _first(options.safe),
    ),
}
ALL: Order = tuple(RULES)


def choice(order: Sequence[int], position: BaghChalPosition) -> tuple[int | None, Move]:
    """The first rule that fits and its move; failing that, no rule and the first legal move."""
    options = Options(position)
    for number in order:
        if (move := RULES[number].pick(options)) is not None:
            return number, move
    return None, next(iter(options.every))


class GoatRulesPlayer:
    def __init__(self, order: Order = ALL) -> None:
        self.order = order

    def __call__(self, turn: Turn[BaghChalPosition, Move], rng: Random) -> Decision[Move]:
        if turn.seat == TIGERS:
            return _as_tigers(turn)
        number, move = choice(self.order, turn.view)
        if number is None:
            sentence = tr("No rule fitted, so {{me}} played its first move, {move}.")
            passed = self.order
        else:
            sentence, passed = tr(RULES[number].reason), self.order[: self.order.index(number)]
        told = sentence.format(move=GAME.name_move(move))
        return Decision(move, Why(told, Checklist(passed, number)))


def _as_tigers(turn: Turn[BaghChalPosition, Move]) -> Decision[Move]:
    def worth(move: Move) -> tuple[bool, int, int]:
        return move in JUMPED, len(in_danger(after(turn.view, move))), len(NEIGHBOURS[move[1]])

    move = max(turn.moves, key=worth)
    jumped, threatened, _ = worth(move)
    if jumped:
        sentence = tr("As tigers, {{me}} jumps whenever it can: it played {move}.")
    elif threatened:
        sentence = tr("With no jump, {{me}} played {move} to put the most goats in danger.")
    else:
        sentence = tr("With no goat to chase, {{me}} played {move}, where the most lines meet.")
    return Decision(move, Why(sentence.format(move=GAME.name_move(move))))
