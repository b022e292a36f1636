"""The trial's players on one scale: a dot for each score, and a bar for what luck could change."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.solve.intervals import Interval
from desktop_app.ui.charts.bars import Bar, BarRow, BarTable, Column
from desktop_app.ui.drawing import RIGHT


class PlayerScore(NamedTuple):
    name: str
    colour: str  # The name of one of the theme's colours.
    value: float
    ends: Interval
    figure: str


class Scores(BarTable):
    columns = Column(96), Column(stretch=1), Column(align=RIGHT, colour="text")
    tallest, shortest = 28, 17
    scores: Sequence[PlayerScore] = ()

    def show_scores(self, scores: Sequence[PlayerScore], best: float) -> None:
        self.scores = sorted(scores, key=lambda each: -each.value)
        ends = [best, *(end for score in scores for end in score.ends)]
        spare = (max(ends) - min(ends)) * 0.08 or 1.0
        limits, rows = (min(ends) - spare, max(ends) + spare), []
        for name, colour, value, (low, high), figure in self.scores:
            bar = Bar(high, colour, 0.35, limits, low, "sunken", dot=value, target=best)
            rows.append(BarRow((name, bar.draw, figure), bold=True, colour=colour))
        self.make_room(len(rows))
        self.show_rows(rows, "; ".join(f"{each.name} {each.figure}" for each in self.scores))
