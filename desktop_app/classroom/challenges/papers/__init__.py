"""The tests of each game's challenges: a module for each game, with its `PAPERS`."""
