"""Why, with a view for each way of choosing a move. It follows who is playing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from desktop_app.core.translation import later, tr
from desktop_app.match.live.seat import Who
from desktop_app.ui.choice_menu import add_choice
from desktop_app.ui.controls import MenuButton, column, row, scrolling
from desktop_app.ui.drawing import Heading
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.panels.search.view import SearchView

_SEARCHES = {
    "alpha-beta": later("Looking a few moves ahead"),
    "mcts": later("Sampling random games"),
    "guided-mcts": later("A network points the way"),
}


class PlayerView(NamedTuple):
    name: str  # In the menu.
    heading: str
    widget: QWidget
    refresh: Callable[[], None]


class ViewsPanel(Panel):
    """A subclass makes its views, which may need the panel, and then calls `lay_out`."""

    needs_code = True
    natural, least = (420, 560), (330, 300)

    def __init__(self, model: MatchModel) -> None:
        super().__init__(model)
        offered = [player.name for player in model.entry.players]
        self.searches = {name: SearchView(model, name) for name in _SEARCHES if name in offered}
        self.title, self.picker = Heading(), MenuButton("", self._fill)
        self.picker.setAccessibleName(tr("Whose thinking to show"))
        self.shown = ""
        self._views: Mapping[str, PlayerView] = {}
        self._stack = QStackedWidget()
        self._seats: list[Who] = []

    def search_views(self) -> dict[str, PlayerView]:
        """A view for each search that the game offers."""
        built_in = self.model.entry.built_in
        return {
            name: PlayerView(tr(built_in(name).title), tr(_SEARCHES[name]), view, view.refresh)
            for name, view in self.searches.items()
        }

    def lay_out(self, views: Mapping[str, PlayerView]) -> None:
        """Each key is a built-in player's name, or "code". The first is shown first."""
        self._views = views
        for view in views.values():
            self._stack.addWidget(scrolling(view.widget))
        self.setLayout(column(row(self.title, self.picker), self._stack, gap=4, margin=12))
        self.select(next(iter(views)))
        self.model.changed.connect(self._refresh)
        self.model.thought.connect(self._follow_search)

    def select(self, key: str) -> None:
        self.shown = key
        self._stack.setCurrentIndex(list(self._views).index(key))
        self.picker.show_text(tr("Show: {view}").format(view=self._views[key].name))
        self.title.show_text(self._views[key].heading)

    def show_view(self, key: str) -> None:
        self.select(key)
        self.model.refresh()

    def reset(self) -> None:
        self._seats = []
        self._refresh()

    def _follow_search(self) -> None:
        if self.shown in self.searches:
            self.searches[self.shown].show_search()

    def _fill(self, menu: QMenu) -> None:
        for key, view in self._views.items():
            add_choice(menu, view.name, key == self.shown, partial(self.show_view, key))

    def _refresh(self) -> None:
        seats = self.model.match.seats
        if seats != self._seats:
            seated = ["code" if who.kind == "code" else who.name for who in seats]
            arrived = [
                key for key, who in zip(seated, seats, strict=True) if who not in self._seats
            ]
            self._seats = seats
            keys = [key for key in (*arrived, *seated) if key in self._views]
            if keys and (self.shown not in seated or "code" in arrived):
                self.show_view(keys[0])
        self._views[self.shown].refresh()
