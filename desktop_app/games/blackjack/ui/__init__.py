"""Blackjack on screen."""
