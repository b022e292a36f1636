"""Pictures of a payoff table."""

from desktop_app.ui.labs.pictures.lab import PicturesLab

LAB = PicturesLab
