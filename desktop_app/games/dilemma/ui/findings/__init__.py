"""A payoff table's equilibria, and which of its strategies are dominated."""
