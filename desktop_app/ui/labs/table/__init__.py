"""The editable payoff table."""

from desktop_app.ui.labs.table.lab import TableLab

LAB = TableLab
