"""A match as JSON, so that it is still there after a restart. The format is in the docs."""

from pathlib import Path
from typing import Any

from desktop_app.catalogue import Entry
from desktop_app.core import AnyDecision, Decision
from desktop_app.explain import TableReading, Why
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import Change, LiveMatch
from desktop_app.match.referee import Referee
from desktop_app.runner.terms import Limits

FORMAT = 1
REASONS_KEPT = 2000  # The newest plays keep their reasons; every play keeps its move.


class Unreadable(ValueError):
    """The data is damaged, or was written by a later release."""


def to_data(match: LiveMatch, workspace: Path) -> dict[str, Any]:
    plays = match.record.plays
    return {
        "format": FORMAT,
        "game": match.entry.id,
        "seed": match.referee.seed,
        "seats": [_who_data(who, workspace) for who in match.seats],
        "turns": "".join([str(play.seat) for play in plays]),
        "moves": [play.decision.move for play in plays],
        "reasons": [_reason_data(play.decision.why) for play in plays[-REASONS_KEPT:]],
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
        seats = [_who(who, entry, workspace) for who in data["seats"]]
        match = LiveMatch(entry, _replay(data, entry), seats, limits)
        match.changes = [
            Change(int(plays), int(results), int(seat), _who(before, entry, workspace))
            for plays, results, seat, before in data["changes"]
        ]
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unreadable(str(error)) from error
    return match


def _replay(data: dict[str, Any], entry: Entry) -> Referee:
    referee = Referee(entry.game, int(data["seed"]))
    reasons = [None] * (len(data["moves"]) - len(data["reasons"])) + data["reasons"]
    for seat, move, reason in zip(data["turns"], data["moves"], reasons, strict=True):
        if not referee.tickets:
            referee.next_game()
        ticket = referee.tickets[int(seat)]
        legal = ticket.turn.moves
        decision: AnyDecision = Decision(legal[legal.index(move)], reason and _reason(reason))
        referee.submit(ticket, decision)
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
    if isinstance(why.shape, TableReading):
        return {"sentence": why.sentence, "table": [why.shape.row, why.shape.guess]}
    return {"sentence": why.sentence}


def _reason(data: dict[str, Any]) -> Why:
    return Why(str(data["sentence"]), TableReading(*data["table"]) if "table" in data else None)
