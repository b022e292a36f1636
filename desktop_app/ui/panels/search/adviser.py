"""A search that is asked about the position on show. It never moves."""

from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import cast

from PySide6.QtCore import QObject, QTimer

from desktop_app.core import AnyDecision, AnyTurn, Stepper, Turn
from desktop_app.ui.sitting import FRAME, SLICE, MatchModel, Suggestion

SECONDS = 1


class Adviser(QObject):
    """Keeps `sitting.advice` up to date, and drops it when the position changes."""

    def __init__(self, sitting: MatchModel, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._sitting, self.name = sitting, name
        self._steps: Iterator[AnyDecision] = iter(())
        self._advice: Suggestion | None = None
        self._drawn_at = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._think)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def turn(self) -> AnyTurn | None:
        """What there is to ask about, if anything."""
        sitting, game = self._sitting, self._sitting.entry.game
        if sitting.draft is not None and sitting.why_not_from_here():
            return None
        view = sitting.view()
        [(state, _)] = game.worlds(view)
        return next((Turn(s, view, game.moves(state, s)) for s in game.waiting(state)), None)

    def ask(self) -> None:
        if (turn := self.turn()) is not None:
            player = self._sitting.entry.player(f"{self.name}:seconds={SECONDS}")
            self._steps = cast(Stepper, player).steps(turn, Random())
            self._tell(Suggestion(self.name, turn.view, turn.seat, next(self._steps)))
            self._timer.start()
            self._sitting.thought.emit()

    def stop(self) -> None:
        self._timer.stop()
        self._steps = iter(())

    def _tell(self, advice: Suggestion) -> None:
        self._advice = self._sitting.advice = advice

    def _think(self) -> None:
        advice, until = self._advice, monotonic() + SLICE
        if advice is not None and advice is self._sitting.advice:
            for step in self._steps:
                self._tell(advice._replace(decision=step))
                if monotonic() >= until:
                    if monotonic() > self._drawn_at + 2 * FRAME:
                        self._drawn_at = monotonic()
                        self._sitting.thought.emit()
                    return
        self.stop()
        self._sitting.thought.emit()
