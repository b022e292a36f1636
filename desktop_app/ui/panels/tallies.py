"""How a player does against every opponent: a bar for each side, and the game that it loses."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy

from desktop_app.analysis.proof import Tally
from desktop_app.core.game import Seat
from desktop_app.core.translation import tr
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.ui.drawing import LEFT, Brush, Painted
from desktop_app.ui.theme import theme


def shortest_loss(tallies: Sequence[Tally]) -> tuple[Seat, tuple[object, ...]] | None:
    """The seat in which the player loses soonest, and that game's moves."""
    losses = [
        (s, each.shortest_loss) for s, each in enumerate(tallies) if each.shortest_loss is not None
    ]
    return min(losses, key=lambda loss: len(loss[1]), default=None)


def facing_a_person(seat: Seat, who: Who) -> list[Who]:
    return [who, PERSON] if seat == 0 else [PERSON, who]


class TallyBars(Painted):
    """Blue is the student's wins: with their `own` bot, or else against a built-in one."""

    natural, least = (340, 76), (240, 64)

    def __init__(self, sides: Sequence[str], *, own: bool) -> None:
        super().__init__()
        self._own = own
        self._sides = [tr("as {side}").format(side=side) for side in sides]
        self._tallies: Sequence[Tally] = ()
        self.lines: list[str] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_tallies(self, tallies: Sequence[Tally]) -> None:
        words = tr("{0.games:,} games: {0.won:,} won, {0.drawn:,} drawn, {0.lost:,} lost")
        one = tr("1 game: {0.won} won, {0.drawn} drawn, {0.lost} lost")
        self._tallies = tallies
        self.lines = [(one if tally.games == 1 else words).format(tally) for tally in tallies]
        self.setAccessibleName(". ".join(map(" ".join, zip(self._sides, self.lines, strict=True))))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, left, height = theme.colours, theme.px(42), area.height() / 2
        for seat, tally in enumerate(self._tallies):
            bar = QRectF(left, seat * height + 2, area.width() - left, height * 0.36)
            side = QRectF(0, bar.top() - 2, left, bar.height() + 4)
            brush.words(side, self._sides[seat], colours.text, theme.font(14, bold=True), LEFT)
            below = QRectF(left, bar.bottom(), bar.width(), height * 0.52)
            brush.words(below, self.lines[seat], colours.muted, theme.font(13), LEFT)
            parts = [
                (tally.won, colours.blue if self._own else colours.orange),
                (tally.drawn, colours.neutral),
                (tally.lost, colours.orange if self._own else colours.blue),
            ]
            parts = [part for part in parts if part[0]]
            # Even one game in thousands gets a sliver that can be seen.
            x, shared = bar.left(), bar.width() - 6 * len(parts)
            for count, colour in parts:
                width = 4 + shared * count / tally.games
                brush.box(QRectF(x, bar.top(), width, bar.height()), colour, radius=3)
                x += width + 2
