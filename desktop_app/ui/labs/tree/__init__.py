"""Monte Carlo tree search, to step through or to work by hand."""

from desktop_app.ui.labs.tree.lab import TreeLab

LAB = TreeLab
