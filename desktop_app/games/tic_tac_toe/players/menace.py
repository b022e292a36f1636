"""MENACE, Donald Michie's tic-tac-toe learner of 1961, made of matchboxes and beads.

There is a box for each position, turned and mirrored ones counting as one. It holds beads for
each distinct move. MENACE plays the bead that it draws, and the game's result adds or takes beads.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from desktop_app.core.explain import Weights, Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.tic_tac_toe.rules import Board, Square, open_squares, place, position

FIRST_BEADS = (4, 3, 2, 1)  # For each move, on MENACE's first to fourth turn.
REWARDS = {1: 3, 0: 1, -1: -1}  # Beads for a win, a draw and a loss.
RESULTS = {1: "W", 0: "D", -1: "L"}

Box = dict[Square, int]
Symmetry = tuple[Square, ...]  # For each square of the turned board, where it came from.


@cache
def _symmetries() -> list[Symmetry]:
    quarter_turn, mirror = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)
    turns = [tuple(range(9))]
    for _ in range(3):
        turns.append(tuple(turns[-1][square] for square in quarter_turn))
    return turns + [tuple(turn[square] for square in mirror) for turn in turns]


@cache
def upright(board: Board) -> tuple[Board, Symmetry]:
    """The picture on the box for this position, and how to turn the board to match it."""
    return min(("".join([board[square] for square in way]), way) for way in _symmetries())


def new_box(label: Board) -> Box:
    beads = FIRST_BEADS[(9 - label.count(" ")) // 2]
    distinct = {upright(place(label, s, "?"))[0]: s for s in reversed(open_squares(label))}
    return dict.fromkeys(sorted(distinct.values()), beads)


class Menace:
    def __init__(self) -> None:
        self.boxes: dict[Board, Box] = {}  # Those it has opened; the others are still as new.
        self.results: list[str] = []  # Of every game that it has learnt from.

    def beads(self, board: Board) -> Box:
        """What is in the box for a position, by that position's own squares."""
        label, way = upright(board)
        return {way[square]: count for square, count in self._box(label).items()}

    def _box(self, label: Board) -> Box:
        return self.boxes.get(label) or new_box(label)

    def __call__(self, turn: Turn[Board, Square], rng: Random) -> Decision[Square]:
        if len(turn.moves) == 1:
            return Decision(turn.moves[0], Why(tr("One square was left, so {me} needed no box.")))
        beads = self.beads(turn.view)
        [square] = rng.choices(list(beads), list(beads.values()))
        sentence = tr(
            "It drew a bead for square {square}. The box had {count:,} of those in {total:,}."
        )
        words = sentence.format(total=sum(beads.values()), count=beads[square], square=square)
        return Decision(square, Why(words, Weights(tuple(beads.items()))))

    def learn(self, moves: Sequence[tuple[Board, Square]], score: float) -> None:
        self.results.append(RESULTS[int(score)])
        for board, square in moves:
            if len(open_squares(board)) > 1:
                label, way = upright(board)
                box = self.boxes[label] = self._box(label)
                # The move may have been made by another player, on a twin of the bead's square.
                after = upright(place(label, way.index(square), "?"))[0]
                bead = next(each for each in box if upright(place(label, each, "?"))[0] == after)
                box[bead] = max(0, box[bead] + REWARDS[int(score)])
                if not any(box.values()):
                    del self.boxes[label]  # Michie's machine resigned here; ours gets a new box.

    def memory(self) -> Any:
        boxes = {label: list(box.values()) for label, box in self.boxes.items()}
        return {"boxes": boxes, "results": "".join(self.results)}

    def recall(self, memory: Any) -> None:
        self.results = list(memory["results"])
        self.boxes = {
            label: dict(zip(new_box(position(label)), map(int, beads), strict=True))
            for label, beads in memory["boxes"].items()
            if min(beads) >= 0 and any(beads)
        }
