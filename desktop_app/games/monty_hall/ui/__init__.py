"""Monty Hall on screen."""
