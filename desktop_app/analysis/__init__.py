"""Findings about how someone plays."""
