"""The strongest rock-paper-scissors player. The game's page describes its method."""
