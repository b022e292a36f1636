"""The Class tab: collecting bots, and their tournament on the projector."""
