"""Pictures of a payoff table."""

from desktop_app.games.dilemma.ui.pictures.lab import PicturesLab

LAB = PicturesLab
