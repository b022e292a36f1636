"""Building a decision tree, and watching its values flow up."""

from desktop_app.ui.labs.builder.lab import BuildLab

LAB = BuildLab
