"""The panels beside a board."""
