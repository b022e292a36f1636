"""Round robins between students' bots."""
