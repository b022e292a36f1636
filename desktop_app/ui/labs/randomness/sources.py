"""Where the rounds in a report come from: the match on the board, or one played for the purpose."""

from collections.abc import Generator, Iterator

from desktop_app.analysis.randomness import Spell
from desktop_app.core.game import Seat
from desktop_app.match.live.events import Faulted
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import PERSON, Who

SLICE = 0.002  # Seconds.


def stays(match: LiveMatch, seat: Seat) -> Iterator[tuple[Who, Spell]]:
    """Each player that has had a seat, with its rounds. A new version of code is a new player."""
    played, start = match.referee.state.played, 0
    ends = [(each.before, each.results) for each in match.changes if each.seat == seat]
    for who, end in (*ends, (match.seats[seat], len(played[seat]))):
        yield who, Spell(seat, played[seat][start:end], played[1 - seat][start:end])
        start = end


def latest_stay(match: LiveMatch, seat: Seat) -> Spell:
    return list(stays(match, seat))[-1][1]


def hand_seat(match: LiveMatch) -> Seat | None:
    """The first seat that a person has, or had."""
    seats = [seat for seat, who in enumerate(match.seats) if who == PERSON]
    return min(seats + [each.seat for each in match.changes if each.before == PERSON], default=None)


def hand_spells(match: LiveMatch) -> list[Spell]:
    seat = hand_seat(match)
    return [] if seat is None else [spell for who, spell in stays(match, seat) if who == PERSON]


def play_out(match: LiveMatch, rounds: int) -> Generator[float, None, Faulted | None]:
    """For `LongWork`. Returns the fault that cut the match short, if one did."""
    match.play(rounds)
    while match.left_to_play:
        match.advance(SLICE)
        for news in match.take_news():
            if isinstance(news, Faulted):
                return news
        yield len(match.record.results) / rounds
    return None
