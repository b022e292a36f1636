"""The built-in players of one page, as they are kept from match to match."""

from typing import Any

from desktop_app.core.entry import Entry
from desktop_app.core.game import AnyPlayer, Learner


class PlayerPool:
    """Remembers each player's settings, and keeps those that learn."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._settings: dict[str, str] = {}
        self._learners: dict[str, AnyPlayer] = {}

    def player(self, name: str) -> AnyPlayer:
        player = self._learners.get(name) or self._entry.player(self._spec(name))
        if isinstance(player, Learner):
            self._learners[name] = player
        return player

    def settings(self, name: str) -> dict[str, Any]:
        return self._entry.settings(self._spec(name))

    def tune(self, name: str, settings: str) -> None:
        """Give a player settings, written as in a command. A learner starts again from nothing."""
        self._entry.settings(f"{name}:{settings}")
        self._settings[name] = settings
        self._learners.pop(name, None)

    def to_data(self) -> dict[str, Any]:
        memories: dict[str, Any] = {}
        for name, player in self._learners.items():
            if isinstance(player, Learner):
                memories[name] = player.memory()
        return {"settings": dict(self._settings), "memories": memories}

    def restore(self, data: dict[str, Any]) -> None:
        for name, settings in data.get("settings", {}).items():
            self.tune(name, settings)
        for name, memory in data.get("memories", {}).items():
            if isinstance(player := self.player(name), Learner):
                player.recall(memory)

    def _spec(self, name: str) -> str:
        return f"{name}:{self._settings.get(name, '')}"
