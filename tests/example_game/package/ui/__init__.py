"""Race to ten on screen."""
