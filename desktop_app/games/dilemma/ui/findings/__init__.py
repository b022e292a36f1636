"""A payoff table's equilibria, and which of its strategies are dominated."""

from desktop_app.games.dilemma.ui.findings.findings import FindingsView

__all__ = ["FindingsView"]
