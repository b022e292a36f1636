"""Why, for a payoff table: the table of habits, and what a player made of its moves."""

from desktop_app.ui.controls import column
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.habit_view import HabitView
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import Sitting


class TablePanel(Panel):
    def __init__(self, sitting: Sitting, code: CodePane | None) -> None:
        super().__init__(sitting)
        self.habits = HabitView(sitting, str)
        self.setLayout(column(self.habits, margin=12))


PANEL = TablePanel
