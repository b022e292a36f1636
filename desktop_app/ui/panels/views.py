"""Why, with a view for each way of choosing a move. It follows who is playing."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QMenu, QStackedWidget

from desktop_app.core.translation import later, tr
from desktop_app.match.live.seat import Who
from desktop_app.ui.choice_menu import add_choice
from desktop_app.ui.controls import MenuButton, column, row, scrolling
from desktop_app.ui.drawing import Heading
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import Panel, PlayerView
from desktop_app.ui.panels.search.view import SearchView

_SEARCHES = {
    "alpha-beta": later("Looking a few moves ahead"),
    "mcts": later("Sampling random games"),
    "guided-mcts": later("A network points the way"),
}


View = TypeVar("View", bound=PlayerView)


class ViewsPanel(Panel):
    """A subclass makes its views, which may need the panel, and adds each with `add_view`."""

    needs_code = True
    natural, least = (420, 560), (330, 300)

    def __init__(self, model: MatchModel) -> None:
        super().__init__(model)
        self.searches: dict[str, SearchView] = {}
        self.title, self.picker = Heading(), MenuButton("", self._fill)
        self.picker.setAccessibleName(tr("Whose thinking to show"))
        self.shown = ""
        self._views: dict[str, tuple[str, PlayerView]] = {}  # Each with its heading.
        self._stack = QStackedWidget()
        self._seats: list[Who] = []
        self.setLayout(column(row(self.title, self.picker), self._stack, gap=4, margin=12))
        model.changed.connect(self._refresh)
        model.thought.connect(self._follow_search)

    def add_view(self, key: str, heading: str, view: View) -> View:
        """`key` is a built-in player's name, or "code". The first to be added is shown first."""
        self._views[key] = heading, view
        self._stack.addWidget(scrolling(view))
        if not self.shown:
            self.select(key)
        return view

    def add_searches(self) -> None:
        """A view for each search that the game offers."""
        offered = [player.name for player in self.model.entry.players]
        for name in filter(offered.__contains__, _SEARCHES):
            view = SearchView(self.model, name)
            self.searches[name] = self.add_view(name, tr(_SEARCHES[name]), view)

    def select(self, key: str) -> None:
        self.shown = key
        self._stack.setCurrentIndex(list(self._views).index(key))
        self.picker.show_text(tr("Show: {view}").format(view=self._name(key)))
        self.title.show_text(self._views[key][0])

    def _name(self, key: str) -> str:
        return tr("Your code") if key == "code" else tr(self.model.entry.built_in(key).title)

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
        for key in self._views:
            add_choice(menu, self._name(key), key == self.shown, partial(self.show_view, key))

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
        _, view = self._views[self.shown]
        view.refresh()
