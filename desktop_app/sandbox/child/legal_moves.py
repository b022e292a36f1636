"""The test of a legal move. The child applies it, and the parent applies it again."""

from collections.abc import Sequence


def place_among(legal: Sequence[object], answer: object) -> int | None:
    """Where `answer` is in `legal`, by exact type and value; a list may stand for a tuple."""
    for place, move in enumerate(legal):
        if _same(move, answer):
            return place
    return None


def _same(move: object, answer: object) -> bool:
    if isinstance(move, list | tuple):
        return (
            (type(answer) is list or type(answer) is tuple)
            and len(answer) == len(move)
            and all(map(_same, move, answer))
        )
    return type(answer) is type(move) and answer == move
