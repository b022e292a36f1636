"""Who plays whom."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core import Seat
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.ui.controls import Button, MenuButton, label, literal, row, tip
from desktop_app.ui.sitting import Sitting
from desktop_app.words import tr


class SeatBar(QWidget):
    def __init__(self, sitting: Sitting, files: Callable[[], list[Path]]) -> None:
        super().__init__()
        self._sitting, self._files = sitting, files
        seats = range(sitting.entry.game.seats)
        self.seats = [MenuButton("", partial(self._fill, seat)) for seat in seats]
        hint = tr("Start again from 0 to 0")
        self.new_match = Button(tr("New match"), sitting.restart, hint=hint)
        layout = row(*self.seats, self.new_match)
        if len(self.seats) == 2:
            layout.insertWidget(1, label(tr("against"), "muted"))
        if sitting.entry.sides:
            layout.insertWidget(3, Button(tr("Swap"), self._swap, hint=tr("Change sides")))
        self.setLayout(layout)
        sitting.changed.connect(self._refresh)

    def _refresh(self) -> None:
        for seat, button in enumerate(self.seats):
            title = self._sitting.name(seat, self._sitting.seats_on_show).title
            if sides := self._sitting.entry.sides:
                title = tr("{name}, as {side}").format(name=title, side=tr(sides[seat]))
            button.show_text(title)
            name = tr("Player {number}: {name}").format(number=seat + 1, name=title)
            button.setAccessibleName(name)

    def _fill(self, seat: Seat, menu: QMenu) -> None:
        def offer(text: str, who: Who, about: str) -> None:
            action = menu.addAction(literal(text), partial(self._seat, seat, who))
            action.setToolTip(tip(about))
            action.setCheckable(True)
            action.setChecked(who == self._sitting.match.seats[seat])

        offer(tr("You"), PERSON, tr("Play with the mouse or the keyboard."))
        menu.addSeparator()
        for player in self._sitting.entry.players:
            offer(tr(player.title), Who("built-in", player.name), tr(player.about))
        menu.addSeparator()
        for file in self._files():
            offer(tr("Your code: {file}").format(file=file.name), Who("code", str(file)), "")

    def _swap(self) -> None:
        self._sitting.restart(self._sitting.match.seats[::-1])

    def _seat(self, seat: Seat, who: Who) -> None:
        seats = self._sitting.match.seats
        if seats[seat] != who:
            seats[seat] = who
            self._sitting.restart(seats)
