"""The detective game: watch three mystery bots, and accuse the one that peeks."""

from desktop_app.ui.labs.detective.lab import Detective

LAB = Detective
