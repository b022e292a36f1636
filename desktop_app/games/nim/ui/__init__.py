"""Nim on screen."""
