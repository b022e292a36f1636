"""A payoff table's equilibria, and which of its strategies are dominated."""

from desktop_app.ui.labs.findings.findings import Findings

__all__ = ["Findings"]
