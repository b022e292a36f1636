"""Kuhn poker on screen."""
