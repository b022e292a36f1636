"""Block programs: their parts, running them step by step, and turning them into Python."""
