"""How random am I?"""

from desktop_app.ui.labs.randomness.lab import RandomnessLab

LAB = RandomnessLab
