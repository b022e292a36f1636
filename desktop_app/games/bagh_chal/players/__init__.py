"""The players for Bagh-Chal."""
