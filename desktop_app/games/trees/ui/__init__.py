"""Decision trees on screen."""
