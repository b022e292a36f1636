"""The editable payoff table."""

from desktop_app.games.dilemma.ui.table.lab import TableLab

LAB = TableLab
