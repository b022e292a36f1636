"""The block editor: a palette beside a canvas."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.blocks.editing import SCRIPT, Place
from desktop_app.blocks.model import Address, Program
from desktop_app.ui.blocks import painting
from desktop_app.ui.blocks.layout import lay_out
from desktop_app.ui.controls import row
from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.theme import look


class _View(Painted):
    program = Program()
    lit: Address | None = None
    problem: Address | None = None

    def paint(self, brush: Brush, area: QRectF) -> None:
        brush.scale(look.zoom, look.zoom)
        pieces = lay_out(self.program).pieces
        painting.paint_pieces(brush, pieces.values())
        for address, mark in (
            (self.lit, painting.paint_light),
            (self.problem, painting.paint_problem),
        ):
            if address is not None and Place(SCRIPT, address) in pieces:
                mark(brush, pieces[Place(SCRIPT, address)])


class BlockEditor(QWidget):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._view = _View()
        self._past: list[Program] = []
        self._future: list[Program] = []
        self.setLayout(row(self._view))

    @property
    def program(self) -> Program:
        return self._view.program

    def show_program(self, program: Program) -> None:
        self.replace_program(program)
        self._past.clear()

    def replace_program(self, program: Program) -> None:
        self._past.append(self.program)
        self._future.clear()
        self._view.program = program
        self._view.update()

    def light(self, address: Address | None) -> None:
        self._view.lit = address
        self._view.update()

    def mark_problem(self, address: Address | None) -> None:
        self._view.problem = address
        self._view.update()

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Program], target: list[Program]) -> None:
        if source:
            target.append(self.program)
            self._view.program = source.pop()
            self._view.update()
            self.edited.emit(self.program)
