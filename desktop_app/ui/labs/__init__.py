"""The labs: views of a game page other than the match itself."""
