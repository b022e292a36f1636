"""What every package shares: games, players, explanations, and finding the games."""
