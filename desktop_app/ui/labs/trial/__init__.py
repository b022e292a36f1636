"""10,000 games: the bot in the editor, or any built-in players, against the best possible."""

from desktop_app.ui.labs.trial.lab import TrialLab

LAB = TrialLab
