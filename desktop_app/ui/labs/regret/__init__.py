"""Train CFR: its strategy settling, its exploitability falling, and the game's value appearing."""

from desktop_app.ui.labs.regret.lab import Regret

LAB = Regret
