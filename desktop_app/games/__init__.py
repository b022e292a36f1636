"""One folder a game, found by being here. docs/adding-a-game.md says what a folder provides."""
