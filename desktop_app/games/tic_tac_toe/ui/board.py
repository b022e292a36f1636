"""The tic-tac-toe board: nine numbered squares, and a sentence about the last move."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent

from desktop_app.core.translation import tr
from desktop_app.games.tic_tac_toe.rules import MARKS, Square, line_of, open_squares, place, to_move
from desktop_app.games.tic_tac_toe.rules import Board as Position
from desktop_app.student_lib.eight_rules import finishing_squares, fork_squares
from desktop_app.ui.boards.board import Board
from desktop_app.ui.boards.marks import (
    cell_of,
    draw_mark,
    draw_small_board,
    mark_colours,
    sketch_squares,
    small_cell,
)
from desktop_app.ui.boards.miniature import Miniature
from desktop_app.ui.boards.sketch import Sketch
from desktop_app.ui.controls import Button, Caption, Switch, column, grow
from desktop_app.ui.drawing import CENTRE, LEFT, Brush, Painted, Reveal, square_in
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.theme import blend, theme

ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -3, Qt.Key.Key_Down: 3}
NEXT_MARK = {" ": "X", "X": "O", "O": " "}


class SquareNote(NamedTuple):
    words: str
    colour: str
    outlined: bool = True


class SquareButton(Button):
    def __init__(self, square: Square, grid: "SquareGrid", click: Callable[[Square], None]) -> None:
        super().__init__("", partial(click, square))
        self._square, self._grid = square, grid
        self.setParent(grid)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._grid.replaying and event.key() in ARROWS:
            event.ignore()  # There, the arrows go through the moves.
        elif (step := ARROWS.get(event.keyCombination().key())) is None:
            super().keyPressEvent(event)
        else:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._grid.squares[(self._square + step) % 9].setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, square, area, colours = self._grid, self._square, QRectF(self.rect()), theme.colours
        mark, note = grid.position[square], grid.notes.get(square)
        with Brush(self) as brush:
            if note is not None and note.outlined:
                brush.box(area, blend(colours.card, note.colour, 0.12), note.colour, radius=12)
            else:
                edge = colours.line if theme.name == "contrast" else None
                brush.box(area, colours.sunken, edge, radius=12, width=1)
            corner = QRectF(
                area.width() * 0.07, area.height() * 0.05, area.width() * 0.2, area.height() * 0.17
            )
            brush.words(
                corner,
                str(square),
                colours.muted,
                theme.font(min(13, area.width() / theme.zoom / 7)),
                LEFT,
            )
            if mark != " ":
                draw_mark(brush, area, mark, grid.colours[MARKS.index(mark)], grid.written(square))
            elif grid.mover is not None and self.underMouse():
                faint = blend(colours.sunken, grid.colours[grid.mover], 0.25).name()
                draw_mark(brush, area, MARKS[grid.mover], faint)
            if note is not None and note.words:
                brush.setFont(theme.font(min(15, area.width() / theme.zoom / 5.5), bold=True))
                brush.setPen(note.colour)
                brush.drawText(
                    area.adjusted(4, 8, -4, 0), CENTRE | Qt.TextFlag.TextWordWrap, note.words
                )


class SquareGrid(Painted):
    natural, least = (420, 420), (168, 168)

    def __init__(self, click: Callable[[Square], None]) -> None:
        super().__init__()
        self.position: Position = " " * 9
        self.notes: dict[Square, SquareNote] = {}
        self.colours: list[str] = []
        self.replaying = False
        self.mover: int | None = None  # The seat that a click would move for.
        self.squares = [SquareButton(square, self, click) for square in range(9)]
        self._appearing: list[Square] = []
        self._reveal = Reveal(self)

    def show_position(self, position: Position, order: list[Square]) -> None:
        """New marks are written one after the other, in the `order` that they were played."""
        if position != self.position:
            self._appearing = [square for square in order if self.position[square] == " "][-2:]
            self._reveal.stop()
            self._reveal.setDuration(150 * len(self._appearing))
            self._reveal.begin()
        self.position = position
        for square, button in enumerate(self.squares):
            holds = tr("empty") if position[square] == " " else position[square]
            note = self.notes[square].words if square in self.notes else ""
            name = tr("Square {square}, {holds}").format(square=square, holds=holds)
            button.setAccessibleName(f"{name}, {note}" if note else name)
        self.update()

    def written(self, square: Square) -> float:
        if square not in self._appearing:
            return 1.0
        return min(1.0, self._reveal.share * len(self._appearing) - self._appearing.index(square))

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = square_in(QRectF(self.rect()))
        for square, button in enumerate(self.squares):
            button.setGeometry(cell_of(area, square, 6).toRect())

    def paint(self, brush: Brush, area: QRectF) -> None:
        """The squares paint themselves."""


class TicTacToeBoard(Board):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(model)
        self.grid, self.caption = SquareGrid(self._click), Caption(2, CENTRE)
        self.hints = Switch(tr("Hints"), tr("Mark the squares that win, block or fork"))
        self.hints.toggled.connect(self.refresh)
        self.extras.append(self.hints)
        self.setLayout(column(self.prompt, grow(self.grid), self.caption, gap=6))

    def refresh(self) -> None:
        model, grid, position = self.model, self.grid, self.model.view()
        live = model.replay is None and model.draft is None
        grid.colours, grid.replaying = mark_colours(model), model.replay is not None
        grid.mover = model.match.person_to_move if live else None
        grid.notes = {} if model.draft is not None else self._notes(position)
        order = [] if model.racing else [play.decision.move for play in model.plays_on_show]
        grid.show_position(position, order)
        self.caption.setText(self._caption(position))

    def press(self, key: str) -> None:
        if key in tuple("012345678"):
            self._click(int(key))

    def _click(self, square: Square) -> None:
        model = self.model
        if model.draft is not None:
            model.set_up(place(model.draft, square, NEXT_MARK[model.draft[square]]))
        elif model.replay is None:
            model.choose(square)

    def _notes(self, position: Position) -> dict[Square, SquareNote]:
        colours, model = self.grid.colours, self.model
        for seat, mark in enumerate(MARKS):
            if line := line_of(position, mark):
                return dict.fromkeys(line, SquareNote("", colours[seat]))
        notes = {}
        if model.annotate is not None:
            mover = to_move(position)
            for square, (words, score) in model.annotate(position).items():
                winner = mover if score > 0 else 1 - mover
                notes[square] = SquareNote(
                    words, colours[winner] if score else theme.colours.muted, False
                )
        if self.hints.isChecked() or model.replay is not None:
            for square, hint in _hints(position, colours).items():
                words = f"{hint.words}\n{notes[square].words}" if square in notes else hint.words
                notes[square] = hint._replace(words=words)
        return notes

    def _caption(self, position: Position) -> str:
        model, plays, replay = self.model, self.model.plays_on_show, self.model.replay
        if model.draft is not None:
            return tr("Each click changes a square: X, then O, then empty.")
        if replay is not None and replay.last_words and model.step == len(replay.plays):
            return replay.last_words
        if not plays:
            stepping = tr("Press Next, just below, to see each move.")
            return stepping if replay else tr("Three in a line wins.")
        last, seats = plays[-1], model.seats_on_show
        if last.decision.why is not None:
            me, them = (model.name(seat, seats).inline for seat in (last.seat, 1 - last.seat))
            return last.decision.why.told(me, them)
        return _commentary(last.before, last.decision.move, position)


def _hints(position: Position, colours: list[str]) -> dict[Square, SquareNote]:
    """For the side to move. A win outranks all else."""
    if not open_squares(position):
        return {}
    board, mover = list(position), to_move(position)
    me, them = MARKS[mover], MARKS[1 - mover]
    wins, blocks = finishing_squares(board, me), finishing_squares(board, them)
    forks = [] if wins else fork_squares(board, me)
    return (
        dict.fromkeys(forks, SquareNote(tr("{mark} can fork").format(mark=me), colours[mover]))
        | dict.fromkeys(
            blocks, SquareNote(tr("Stop {mark} here").format(mark=them), colours[1 - mover])
        )
        | dict.fromkeys(set(blocks) & set(forks), SquareNote(tr("Block and fork"), colours[mover]))
        | dict.fromkeys(wins, SquareNote(tr("{mark} wins here").format(mark=me), colours[mover]))
    )


def _commentary(before: Position, square: Square, after: Position) -> str:
    """What a move did, for players that give no reason of their own."""
    me, them = MARKS[to_move(before)], MARKS[1 - to_move(before)]
    blocked = square in finishing_squares(list(before), them)
    threats = len(finishing_squares(list(after), me))
    if line_of(after, me):
        words = tr("{me} makes three in a line at square {square}.")
    elif threats > 1 and blocked:
        words = tr(
            "{me} had to block at {square}, and that is a fork. {them} can stop only one line."
        )
    elif threats > 1:
        words = tr("{me} forks at square {square}. {them} can stop only one line.")
    elif blocked:
        words = tr("{me} blocks at square {square}.")
    elif threats:
        words = tr("{me} plays square {square}, and has two in a line.")
    else:
        words = tr("{me} plays square {square}.")
    return words.format(me=me, them=them, square=square)


BOARD = TicTacToeBoard
MINIATURE = Miniature(draw_small_board, small_cell)
SKETCH = Sketch(sketch_squares, 66)
