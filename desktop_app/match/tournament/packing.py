"""A tournament's meetings, packed into bytes. 300 bots have too many to keep as objects."""

import struct
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, overload

from desktop_app.match.tournament.model import Meeting

_PLACE = struct.Struct("<Q")
_SPAN = struct.Struct("<QQ")
# How many seats; bytes a move; entrants; won, drawn, lost; means; seed; each seat's count of moves.
_HEAD = struct.Struct("<BB2H3I2dq2I")


class Alphabet:
    """Gives each move a number, in the order that they are first met."""

    def __init__(self) -> None:
        self._codes: dict[Hashable, int] = {}

    @property
    def moves(self) -> list[Any]:
        return list(self._codes)

    def codes(self, moves: Iterable[Hashable]) -> list[int]:
        return [self._codes.setdefault(move, len(self._codes)) for move in moves]


class Moves(Sequence[Any]):
    """One seat's moves, unpacked only when they are looked at."""

    __slots__ = ("_alphabet", "_codes")

    def __init__(self, codes: Sequence[int], alphabet: Sequence[Any]) -> None:
        self._codes, self._alphabet = codes, alphabet

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self._alphabet[code] for code in self._codes[index]]
        return self._alphabet[self._codes[index]]

    def __iter__(self) -> Iterator[Any]:
        return map(self._alphabet.__getitem__, self._codes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Moves({list(self)!r})"


def record_of(meeting: Meeting) -> bytes:
    """For `PackedMeetings`, from a meeting whose moves are already an alphabet's codes."""
    wide = any(max(codes, default=0) > 255 for codes in meeting.moves if type(codes) is not bytes)
    seats, means = (*meeting.seats, 0)[:2], (*meeting.means, 0.0)[:2]
    tally, counts = (meeting.won, meeting.drawn, meeting.lost), (*map(len, meeting.moves), 0)[:2]
    head = _HEAD.pack(len(meeting.seats), 1 + wide, *seats, *tally, *means, meeting.seed, *counts)
    return head + b"".join(
        struct.pack(f"<{len(codes)}H", *codes) if wide else bytes(codes) for codes in meeting.moves
    )


class PackedMeetings(Sequence[Meeting]):
    """`data` is where each record begins, where the last one ends, and then the records."""

    def __init__(self, data: bytes | bytearray, alphabet: Sequence[Any]) -> None:
        self.data, self.alphabet = data, alphabet
        self._length: int = _PLACE.unpack_from(data)[0] // _PLACE.size - 1

    @classmethod
    def of_records(cls, records: Sequence[bytes], alphabet: Sequence[Any]) -> "PackedMeetings":
        places = [_PLACE.size * (len(records) + 1)]
        for record in records:
            places.append(places[-1] + len(record))
        return cls(b"".join([*map(_PLACE.pack, places), *records]), alphabet)

    @classmethod
    def of(cls, meetings: Sequence[Meeting]) -> "PackedMeetings":
        if isinstance(meetings, PackedMeetings):
            return meetings
        alphabet = Alphabet()
        records = [
            record_of(replace(each, moves=[alphabet.codes(moves) for moves in each.moves]))
            for each in meetings
        ]
        return cls.of_records(records, alphabet.moves)

    def fits(self, entrants: int) -> bool:
        """Whether every record is whole, and names only entrants and moves that exist."""
        known = bytes(range(min(256, len(self.alphabet))))
        for index in range(self._length):
            start, end = _SPAN.unpack_from(self.data, _PLACE.size * index)
            seats, width, first, second, *_, ours, theirs = _HEAD.unpack_from(self.data, start)
            codes = self.data[start + _HEAD.size : end]
            if seats not in (1, 2) or width not in (1, 2) or max(first, second) >= entrants:
                return False
            if len(codes) != width * (ours + theirs):
                return False
            if width == 1 and codes.translate(None, known):
                return False
            if width == 2 and max(_codes(memoryview(codes), 2), default=0) >= len(self.alphabet):
                return False
        return self._length >= 0

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Meeting: ...
    @overload
    def __getitem__(self, index: slice) -> list[Meeting]: ...
    def __getitem__(self, index: int | slice) -> Meeting | list[Meeting]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._length)[index]]
        start, end = _SPAN.unpack_from(self.data, _PLACE.size * range(self._length)[index])
        seats, width, a, b, won, drawn, lost, x, y, seed, ours, _ = _HEAD.unpack_from(
            self.data, start
        )
        codes = _codes(memoryview(self.data)[start + _HEAD.size : end], width)
        moves = Moves(codes[:ours], self.alphabet), Moves(codes[ours:], self.alphabet)
        return Meeting((a, b)[:seats], won, drawn, lost, (x, y)[:seats], moves[:seats], seed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


def _codes(data: memoryview, width: int) -> Sequence[int]:
    return data if width == 1 else struct.unpack(f"<{len(data) // 2}H", data)
