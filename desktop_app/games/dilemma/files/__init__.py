"""Payoff tables as people type, paste and keep them: CSV, Python lists and Gambit's .nfg."""
