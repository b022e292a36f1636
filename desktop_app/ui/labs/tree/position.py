"""Which position is searched, and saying so when it is not the one on the board."""

from collections.abc import Callable
from typing import Any

from desktop_app.ui.controls import Notice
from desktop_app.ui.sitting import MatchModel
from desktop_app.words import tr


def position_of(sitting: MatchModel) -> Any:
    """The one on the board or, if that cannot be played on, the one before it."""
    if not sitting.why_not_from_here():
        return sitting.entry.game.worlds(sitting.view())[0][0]
    plays = sitting.plays_on_show
    return plays[-1].before if plays else sitting.entry.game.start()


class PositionNotice(Notice):
    def __init__(self, sitting: MatchModel, catch_up: Callable[[], object]) -> None:
        super().__init__()
        self._sitting, self._catch_up = sitting, catch_up

    def tell_of(self, searched: Any) -> None:
        sitting, offers = self._sitting, []
        if searched != position_of(sitting):
            words = tr("The game has moved on.")
            offers.append((tr("Search the new position"), self._catch_up))
        elif not sitting.why_not_from_here():
            self.hide()
            return
        elif sitting.plays_on_show:
            words = tr("That game is over, so this is the position before its last move.")
        else:
            words = tr("That position cannot be played, so this is the empty board.")
        # Saying it again would replace the button under the mouse.
        if self.isHidden() or self.headline.text() != words:
            self.say("info", words, offers=offers)
