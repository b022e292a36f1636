"""Lessons: Markdown files of short steps. The format is in the docs."""
