"""Rock, paper, scissors on screen."""
