"""Why, for tic-tac-toe: a view for each way of choosing a move. It follows who is playing."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QStackedWidget

from desktop_app.live_match.chair import Who
from desktop_app.ui.controls import Button, MenuButton, column, row, scrolling
from desktop_app.ui.drawing import Heading
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.bot_proof import ProofView
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.panels.search.view import SearchView
from desktop_app.ui.panels.tic_tac_toe.menace import MenaceView
from desktop_app.ui.panels.tic_tac_toe.minimax import MinimaxView
from desktop_app.ui.panels.tic_tac_toe.rules import RulesView
from desktop_app.ui.sitting import Sitting
from desktop_app.ui.theme import look
from desktop_app.words import later, tr

VIEWS = {
    "rules": (later("Rules"), later("The first rule that fits")),
    "minimax": (later("Minimax"), later("Looking ahead to the end")),
    "menace": (later("MENACE"), later("Matchboxes that learn")),
    "alpha-beta": (later("Alpha-beta"), later("Looking a few moves ahead")),
    "mcts": (later("Tree search"), later("Sampling random games")),
    "guided-mcts": (later("Guided search"), later("A network points the way")),
    "code": (later("Your code"), later("Can your bot be beaten?")),
}
SEARCHES = ("alpha-beta", "mcts", "guided-mcts")
View = RulesView | MinimaxView | MenaceView | SearchView | ProofView


class TicTacToePanel(Panel):
    needs_code = True

    def __init__(self, sitting: Sitting, code: CodePane) -> None:
        super().__init__(sitting)
        self.rules, self.minimax = RulesView(self), MinimaxView(sitting)
        self.menace, self.proof = MenaceView(sitting, code), ProofView(self, code)
        self.searches = {name: SearchView(sitting, name) for name in SEARCHES}
        views: list[View] = [self.rules, self.minimax, self.menace, *self.searches.values()]
        self._views = dict(zip(VIEWS, [*views, self.proof], strict=True))
        self._stack = QStackedWidget()
        for view in self._views.values():
            self._stack.addWidget(scrolling(view))
        self.title, self.picker = Heading(), MenuButton("", self._fill)
        self.picker.setAccessibleName(tr("Whose thinking to show"))
        self.tools.append(Button(tr("Prove my bot"), self._prove, hint=tr("Try it in every game")))
        self.setLayout(column(row(self.title, self.picker), self._stack, gap=4, margin=12))
        self.shown = ""
        self._seats: list[Who] = []
        self._select("rules")
        sitting.changed.connect(self._refresh)
        sitting.thought.connect(self._follow_search)

    def sizeHint(self) -> QSize:
        return QSize(look.px(420), look.px(560))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(330), look.px(300))

    def show_view(self, key: str) -> None:
        self._select(key)
        self.sitting.poke()

    def reset(self) -> None:
        self.rules.end_search(None)
        self._seats = []
        self._refresh()

    def shut(self) -> None:
        self.rules.search.work.stop()
        self.proof.work.stop()
        for view in self.searches.values():
            view.adviser.stop()

    def _follow_search(self) -> None:
        if self.shown in self.searches:
            self.searches[self.shown].show_search()

    def _select(self, key: str) -> None:
        self.shown = key
        self._stack.setCurrentIndex(list(VIEWS).index(key))
        self.picker.show_text(tr("Show: {view}").format(view=tr(VIEWS[key][0])))
        self.title.show_text(tr(VIEWS[key][1]))
        self.sitting.annotate = self.minimax.notes if key == "minimax" else None

    def _fill(self, menu: QMenu) -> None:
        for key, (name, _) in VIEWS.items():
            action = menu.addAction(tr(name), partial(self.show_view, key))
            action.setCheckable(True)
            action.setChecked(key == self.shown)

    def _prove(self) -> None:
        self.show_view("code")
        self.wanted.emit()
        self.proof.prove()

    def _refresh(self) -> None:
        seats = self.sitting.match.seats
        if seats != self._seats:
            seated = ["code" if who.kind == "code" else who.name for who in seats]
            arrived = [
                key for key, who in zip(seated, seats, strict=True) if who not in self._seats
            ]
            self._seats = seats
            keys = [key for key in (*arrived, *seated) if key in VIEWS]
            if keys and (self.shown not in seated or "code" in arrived):
                self.show_view(keys[0])
        self._views[self.shown].refresh()


PANEL = TicTacToePanel
