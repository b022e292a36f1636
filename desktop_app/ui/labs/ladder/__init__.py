"""The ladder: the bot in the editor climbs by beating each rung by more than luck."""

from desktop_app.ui.labs.ladder.lab import Ladder

LAB = Ladder
