"""The controls for how hard a seated search thinks."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.translation import later, tr
from desktop_app.ui.choice_menu import add_choice
from desktop_app.ui.controls import STRETCH, MenuButton, Switch, row
from desktop_app.ui.match_model import MatchModel

LIMITS: dict[str, tuple[str, tuple[float, ...]]] = {
    "seconds": (later("{:g} s a move"), (0.1, 1, 3, 10, 30)),
    "simulations": (later("{:,} simulations"), (10, 100, 1000, 10_000, 100_000)),
    "depth": (later("depth {}"), (1, 2, 3, 4, 6, 8)),
}
KEEP = 3  # Moves.


class Tuner(QWidget):
    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self._model, self._name = model, ""
        self.limit = MenuButton("", self._fill)
        self.book = Switch(tr("Book"), tr("Play opening moves that were worked out beforehand"))
        self.book.clicked.connect(lambda on: model.tune(self._name, book=on))
        self.keep = Switch("", tr("Search only the moves that look best, and drop the rest"))
        self.keep.clicked.connect(lambda on: model.tune(self._name, keep=KEEP if on else None))
        self.setLayout(row(self.limit, self.book, self.keep, STRETCH))

    def show_player(self, name: str | None) -> None:
        """It hides for a player that has no limit to set."""
        entry = self._model.entry
        offered = entry.built_in(name).settings if name else {}
        self.setVisible(any(key in offered for key in LIMITS))
        if name and not self.isHidden():
            self._name, settings = name, self._model.settings(name)
            limits = [tr(LIMITS[key][0]).format(settings[key]) for key in LIMITS if key in settings]
            words = ", ".join(limits) or tr("usual effort")
            self.limit.show_text(f"{tr(entry.built_in(name).title)}: {words}")
            self.book.setVisible("book" in offered and entry.provides("HAS_BOOK", False))
            self.book.setChecked(settings.get("book", False))
            self.keep.setVisible("keep" in offered)
            self.keep.setChecked("keep" in settings)
            self.keep.setText(tr("Best {count}").format(count=settings.get("keep", KEEP)))

    def _fill(self, menu: QMenu) -> None:
        settings = self._model.settings(self._name)
        limits = {key: value for key, value in settings.items() if key in LIMITS}

        def offer(words: str, limit: dict[str, float]) -> None:
            tune = partial(self._model.tune, self._name, **dict.fromkeys(LIMITS) | limit)
            add_choice(menu, words, limit == limits, tune)

        offer(tr("Usual effort"), {})
        for key, (words, values) in LIMITS.items():
            if key in self._model.entry.built_in(self._name).settings:
                menu.addSeparator()
                for value in values:
                    offer(tr(words).format(value).capitalize(), {key: value})
