"""What the grid shows on top of the payoffs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from desktop_app.core.payoff_table import Cell, PayoffTable
from desktop_app.games.dilemma.ui.table.spots import Spot, name_spot
from desktop_app.solve.dominance import Domination, dominant, dominated
from desktop_app.solve.table_facts import best_replies, pareto, pure_equilibria


@dataclass
class GridMarks:
    best: tuple[set[Cell], set[Cell]] = field(default_factory=lambda: (set(), set()))
    nash: set[Cell] = field(default_factory=set)
    pareto: set[Cell] = field(default_factory=set)
    dominant: dict[Spot, bool] = field(default_factory=dict)  # Whether strictly.
    dominated: dict[Spot, Domination] = field(default_factory=dict)
    struck: set[Spot] = field(default_factory=set)
    odds: dict[Spot, Fraction] = field(default_factory=dict)  # Of one equilibrium's strategies.
    guesses: dict[Spot, str] = field(default_factory=dict)  # "open", "right", "wrong" or "missed".

    def add_dominated(self, found: Iterable[Domination]) -> None:
        for each in found:
            spot = name_spot(each.seat, each.strategy)
            if spot not in self.dominated or each.strictly > self.dominated[spot].strictly:
                self.dominated[spot] = each


def marks_of(table: PayoffTable) -> GridMarks:
    """All but domination by a mix, which can take long to find."""
    a, b = table.payoffs
    marks = GridMarks(best_replies(a, b), set(pure_equilibria(a, b)), set(pareto(a, b)))
    for seat in (0, 1):
        if (found := dominant(a, b, seat)) is not None:
            marks.dominant[name_spot(seat, found[0])] = found[1]
        marks.add_dominated(dominated(a, b, seat, mixes=False))
    return marks
