"""Refereeing and recording matches."""
