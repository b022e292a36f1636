"""Building a decision tree, and watching its values flow up."""

from desktop_app.games.trees.ui.builder.lab import BuildLab

LAB = BuildLab
