"""Bagh-Chal on screen."""
