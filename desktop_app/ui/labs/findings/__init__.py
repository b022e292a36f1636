"""A payoff table's equilibria, and which of its strategies are dominated."""

from desktop_app.ui.labs.findings.findings import FindingsView

__all__ = ["FindingsView"]
