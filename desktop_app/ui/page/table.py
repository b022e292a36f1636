"""All that shows a match: the score, the board and its controls, Why, and the chart."""

from importlib import import_module

from PySide6.QtCore import Qt

from desktop_app.ui.boards.board import Board
from desktop_app.ui.controls import column, frame
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.page.game_bar import GameBar
from desktop_app.ui.page.score import Scoreboard, Strip
from desktop_app.ui.page.stage import MatchLayout
from desktop_app.ui.page.transport import PlaybackBar
from desktop_app.ui.panels.chart import Chart
from desktop_app.ui.panels.moves import MovesPanel
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import MatchModel


class MatchView:
    """`stage` holds the rest. Without `code`, as in a replay, Why may be just the moves."""

    def __init__(self, sitting: MatchModel, code: CodePane | None) -> None:
        entry = sitting.entry
        self.score, self.strip, self.chart = Scoreboard(sitting), Strip(sitting), Chart(sitting)
        self.board: Board = import_module(f"desktop_app.ui.boards.{entry.board}").BOARD(sitting)
        self.game_bar = GameBar(sitting, self.board.extras)
        self.transport = PlaybackBar(sitting, wide=entry.game.repeated)
        parts = (self.score, self.board, self.game_bar, self.transport, self.strip)
        layout, card = column(*parts, gap=6, margin=12), frame()
        layout.setStretchFactor(self.board, 1)
        card.setLayout(layout)
        card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        card.setFocusProxy(self.board)
        panel = import_module(f"desktop_app.ui.panels.{entry.panel}").PANEL
        self.why: Panel = (
            panel(sitting, code) if code or not panel.needs_code else MovesPanel(sitting)
        )
        self.stage = MatchLayout(card, self.board, self.why, self.chart)
