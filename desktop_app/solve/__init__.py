"""Algorithms that work on any game."""
