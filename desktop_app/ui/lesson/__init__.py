"""The Lesson pane: lessons, their questions, and challenges."""
