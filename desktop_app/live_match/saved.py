"""A match as JSON, so that it is still there after a restart. The format is in the docs."""

from pathlib import Path
from typing import Any

from desktop_app.catalogue import Entry
from desktop_app.core import AnyDecision, Decision
from desktop_app.explain import SHAPES, Weights, Why
from desktop_app.live_match.bench import Bench
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import Change, LiveMatch
from desktop_app.match.referee import Referee
from desktop_app.runner.terms import Limits

FORMAT = 1
REASONS_KEPT = 2000  # The newest plays keep their reasons; every play keeps its move.
_SHAPE_NAMES = {kind: name for name, kind in SHAPES.items()}


class Unreadable(ValueError):
    """The data is damaged, or was written by a later release."""


def to_data(match: LiveMatch, workspace: Path) -> dict[str, Any]:
    plays = match.record.plays
    return {
        "format": FORMAT,
        "game": match.entry.id,
        **({} if match.entry.variant is None else {"variant": match.entry.variant}),
        "seed": match.referee.seed,
        "seats": [_who_data(who, workspace) for who in match.seats],
        "turns": "".join([str(play.seat) for play in plays]),
        "moves": [play.decision.move for play in plays],
        "reasons": [_reason_data(play.decision.why) for play in plays[-REASONS_KEPT:]],
        "starts": _starts(match.referee),
        **match.bench.to_data(),
        "changes": [[*each[:3], _who_data(each.before, workspace)] for each in match.changes],
    }


def from_data(data: dict[str, Any], entry: Entry, limits: Limits, workspace: Path) -> LiveMatch:
    """The match again. Its seats for code are empty until they are offered some."""
    try:
        if (data["format"], data["game"], len(data["seats"])) != (
            FORMAT,
            entry.id,
            entry.game.seats,
        ):
            raise ValueError("another format or game")
        if "variant" in data and entry.vary is not None:
            entry = entry.vary(data["variant"])
        seats = [_who(who, entry, workspace) for who in data["seats"]]
        bench = Bench(entry)
        bench.restore(data)
        match = LiveMatch(entry, _replay(data, entry), seats, limits, bench)
        match.changes = [
            Change(int(plays), int(results), int(seat), _who(before, entry, workspace))
            for plays, results, seat, before in data["changes"]
        ]
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unreadable(str(error)) from error
    return match


def _starts(referee: Referee) -> list[list[Any]]:
    """The games that began from a set-up position: where in the moves, and that position."""
    if referee.game.repeated:
        return []
    record, usual = referee.record, referee.game.start()
    places = [result.plays.start for result in record.results]
    if not referee.over:
        places.append(record.settled)
    states = [record.plays[p].before if p < len(record.plays) else referee.state for p in places]
    return [[place, state] for place, state in zip(places, states, strict=True) if state != usual]


def _replay(data: dict[str, Any], entry: Entry) -> Referee:
    referee, moves = Referee(entry.game, int(data["seed"])), data["moves"]
    starts = {p: entry.position(start) for p, start in data.get("starts", ()) if entry.position}
    reasons = [None] * (len(moves) - len(data["reasons"])) + data["reasons"]
    for place, (seat, move, reason) in enumerate(zip(data["turns"], moves, reasons, strict=True)):
        if place in starts or not referee.tickets:
            referee.next_game(starts.get(place))
        ticket = referee.tickets[int(seat)]
        legal = ticket.turn.moves
        move = legal[legal.index(_frozen(move))]
        decision: AnyDecision = Decision(move, reason and _reason(reason))
        referee.submit(ticket, decision)
    if len(moves) in starts:
        referee.next_game(starts[len(moves)])
    return referee


def _who_data(who: Who, workspace: Path) -> list[str]:
    """Files are named from the workspace, which may be on another drive letter next time."""
    if who.kind == "code" and Path(who.name).is_relative_to(workspace):
        return [who.kind, Path(who.name).relative_to(workspace).as_posix()]
    return list(who)


def _who(data: list[str], entry: Entry, workspace: Path) -> Who:
    match data:
        case ["person", _]:
            return PERSON
        case ["built-in", str(name)] if entry.built_in(name):
            return Who("built-in", name)
        case ["code", str(name)]:
            return Who("code", str(workspace / name))
    raise ValueError(f"{data!r} is no player")


def _reason_data(why: Why | None) -> dict[str, Any] | None:
    if why is None:
        return None
    data: dict[str, Any] = {"sentence": why.sentence}
    if isinstance(why.shape, Weights):
        data["weights"] = why.shape.lots
    elif why.shape is not None and (name := _SHAPE_NAMES.get(type(why.shape))):
        data[name] = [getattr(why.shape, field) for field in why.shape.__match_args__]
    return data


def _reason(data: dict[str, Any]) -> Why:
    sentence = str(data["sentence"])
    if "weights" in data:
        return Why(sentence, Weights(tuple((move, int(count)) for move, count in data["weights"])))
    shapes = (kind(*_frozen(data[name])) for name, kind in SHAPES.items() if name in data)
    return Why(sentence, next(shapes, None))


def _frozen(data: Any) -> Any:
    """JSON's lists as the tuples that they were."""
    return tuple(map(_frozen, data)) if isinstance(data, list) else data
