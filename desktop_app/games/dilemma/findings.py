"""A payoff table's equilibria and dominance, as work for a process: JSON goes in and comes out."""

from collections.abc import Generator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from desktop_app.core.payoff_table import from_data
from desktop_app.solve.dominance import Domination, dominant, dominated, elimination
from desktop_app.solve.equilibria import Equilibrium, Solution, solving


class Dominance(NamedTuple):
    dominant: list[tuple[int, int, bool]]  # A seat, its strategy, and whether strictly.
    dominated: list[Domination]
    strict_steps: list[Domination]
    weak_steps: list[Domination]


def find_equilibria(table: Any) -> Generator[float, None, Any]:
    """Read the result with `solution_from`. Equilibria share mixes, so each is sent once."""
    solution = yield from solving(*from_data(table).payoffs)
    places: dict[str, int] = {}
    found = [
        [
            places.setdefault(" ".join(map(str, numbers)), len(places))
            for numbers in (each.row, each.column, each.payoffs)
        ]
        for each in solution.equilibria
    ]
    return [list(places), found, solution.complete, solution.continua]


def solution_from(answer: Any) -> Solution:
    texts, found, complete, continua = answer
    fraction = cache(Fraction)
    numbers = [tuple(map(fraction, text.split())) for text in texts]
    equilibria = tuple(
        Equilibrium(numbers[row], numbers[column], (numbers[paid][0], numbers[paid][1]))
        for row, column, paid in found
    )
    return Solution(equilibria, complete, tuple(map(tuple, continua)))


def find_dominance(table: Any) -> Generator[int, None, Any]:
    """Yields how many dominations it has found. Read the result with `dominance_from`."""
    a, b = from_data(table).payoffs
    best = [(seat, *found) for seat in (0, 1) if (found := dominant(a, b, seat))]
    sources = (
        (each for seat in (0, 1) for each in dominated(a, b, seat)),
        elimination(a, b, weakly=False),
        elimination(a, b, weakly=True),
    )
    lists: list[list[Any]] = []
    for source in sources:
        lists.append([])
        for seat, strategy, by, strictly in source:
            shares = [(better, str(share)) for better, share in by.items()]
            lists[-1].append([seat, strategy, shares, strictly])
            yield sum(map(len, lists))
        if not lists[0]:  # With nothing dominated, neither elimination has a first step.
            return [best, [], [], []]
    return [best, *lists]


def dominance_from(answer: Any) -> Dominance:
    best, *lists = answer
    whole, strict, weak = (
        [
            Domination(seat, strategy, {better: Fraction(share) for better, share in by}, strictly)
            for seat, strategy, by, strictly in each
        ]
        for each in lists
    )
    return Dominance([tuple(each) for each in best], whole, strict, weak)
