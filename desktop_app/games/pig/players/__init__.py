"""Pig: the built-in players."""
