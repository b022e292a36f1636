"""The strongest rock-paper-scissors player. The game's page describes its method."""

from desktop_app.games.rps.players.champion.player import Champion

__all__ = ["Champion"]
