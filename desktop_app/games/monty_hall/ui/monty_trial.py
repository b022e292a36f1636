"""10,000 games of Monty Hall: staying, switching, guessing and the student's bot on one chart."""

from desktop_app.analysis.trial_terms import MINE
from desktop_app.ui.labs.trial.lab import TrialLab


class MontyTrial(TrialLab):
    usual = (MINE, "stay", "random", "switch")
    shares = True


LAB = MontyTrial
