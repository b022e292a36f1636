"""How a payoff table's strategies are written among other words and numbers."""

from desktop_app.core.translation import tr


def among_numbers(name: str) -> str:
    """A name with no letter, such as 1, is quoted, or it would pass for a payoff or a share."""
    return name if any(map(str.isalpha, name)) else tr("“{name}”").format(name=name)
