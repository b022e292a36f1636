"""The chart kit: plots with axes, bars, heat maps, and saving them. It knows no game."""
