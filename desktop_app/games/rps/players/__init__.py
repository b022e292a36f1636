"""Rock, paper, scissors: the built-in players."""
