"""The block editor, and the pane that runs what is built in it."""
