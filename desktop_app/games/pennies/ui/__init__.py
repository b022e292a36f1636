"""Matching pennies on screen."""
