"""Connect Four's opening book, which `packaging/data/make_opening_book.py` computes.

A board and its mirror image share a page.
"""

import json
from functools import cache
from random import Random
from typing import Any

from desktop_app.core.explain import Lookahead, Why
from desktop_app.core.game import AnyDecision, Decision
from desktop_app.core.resources import game_resource
from desktop_app.core.translation import tr
from desktop_app.games.connect_four.rules import COLUMNS, GAME, IN_COLUMN, STRIDE, Board

FORMAT = 1
PATH = game_resource("connect-four", "book.json")
LAST = COLUMNS - 1


def mirrored(board: Board) -> Board:
    x, o = (
        sum((discs >> STRIDE * c & IN_COLUMN[0]) << STRIDE * (LAST - c) for c in range(COLUMNS))
        for discs in board
    )
    return x, o


@cache
def pages() -> dict[Board, dict[str, Any]]:
    """Empty if the book is missing or unreadable: the players then search for themselves."""
    try:
        stored = json.loads(PATH.read_text(encoding="utf-8"))
        listed = stored["pages"] if stored["format"] == FORMAT else []
        return {(page["x"], page["o"]): page for page in listed}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def look_up(board: Board, rng: Random) -> AnyDecision | None:
    """The book's move, with the search that once found it; None if the board is not in the book."""
    flipped = board not in pages()
    page = pages().get(mirrored(board) if flipped else board)
    if page is None:
        return None
    column = range(COLUMNS)[:: -1 if flipped else 1]
    move = column[rng.choice(page["best"])]
    rows = tuple(sorted((column[each], value, kind) for each, value, kind in page["rows"]))
    sentence = tr("{{me}} found {move} in its opening book, which saved a search of {time:.1f} s.")
    shape = Lookahead(rows, page["depth"], page["positions"], 0.0, saved=page["seconds"])
    told = sentence.format(move=GAME.name_move(move), time=page["seconds"])
    return Decision(move, Why(told, shape))
