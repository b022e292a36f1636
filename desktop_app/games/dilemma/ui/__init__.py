"""Payoff tables on screen."""
