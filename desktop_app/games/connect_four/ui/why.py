"""Why, for Connect Four: all of its players search."""

from desktop_app.ui.panels.search import SearchPanel

PANEL = SearchPanel
