"""Nil on screen."""
