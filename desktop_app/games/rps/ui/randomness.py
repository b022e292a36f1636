"""What this game adds to "How random am I?"."""

from desktop_app.analysis.randomness import LOSS, TOTALS, WIN
from desktop_app.core.translation import later
from desktop_app.ui.labs.randomness.wording import PublishedStudy

STEPS = later("Step up: rock → paper → scissors → rock. Step down: the other way round.")
GROUP_TITLE = later("A group of six")

# Wang, Xu and Zhou (2014), "Social cycling and conditional responses in the Rock-Paper-Scissors
# game". The shares are rounded, so they add up to 101%.
STUDY = PublishedStudy(
    title=later("◆ The Zhejiang study"),
    story=later(
        "At Zhejiang University in China, 360 students played 300 rounds in groups of six, "
        "paired at random. Their totals were nearly even, yet they had habits. "
        "Yours may be different ones."
    ),
    credit=later("Wang, Xu and Zhou, 2014"),
    shares={"R": 0.36, "P": 0.33, "S": 0.32},
    notes={
        TOTALS: later("◆ Zhejiang: 36% rock, 33% paper, 32% scissors."),
        WIN: later("◆ Zhejiang: they tended to repeat."),
        LOSS: later(
            "◆ Zhejiang: most groups tended to step down, to the move that beats the winner."
        ),
    },
)
