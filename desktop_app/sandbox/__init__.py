"""Student code: reading it, running it in child processes and explaining its faults."""
