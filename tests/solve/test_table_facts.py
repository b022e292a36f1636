"""The marks on a table, against their definitions, on seeded tables with many ties."""

import random
from fractions import Fraction
from itertools import combinations, product

import pytest

from desktop_app.solve import table_facts as facts
from desktop_app.solve.dominance import Domination, dominant, dominated, elimination
from desktop_app.solve.linear import maximin


def tables(count=250, most_rows=5, most_columns=5):
    rng = random.Random(1)
    for _ in range(count):
        rows, columns = range(rng.randint(1, most_rows)), range(rng.randint(1, most_columns))
        top = rng.choice([1, 2, 5])
        yield [
            [[Fraction(rng.randint(-top, top), rng.randint(1, 2)) for _ in columns] for _ in rows]
            for _ in range(2)
        ]


def cells(a):
    return list(product(range(len(a)), range(len(a[0]))))


def own(a, b, seat):
    return list(zip(*b, strict=True)) if seat else a


def leads(lines, by, strategy, against):
    return [sum(p * lines[i][j] for i, p in by.items()) - lines[strategy][j] for j in against]


def strength(gaps):
    """2 for strict domination, 1 for weak, and 0 for none."""
    return 2 if min(gaps) > 0 else int(min(gaps) == 0 and max(gaps) > 0)


def check(found, a, b, left):
    assert set(found.by) <= set(left[found.seat]) - {found.strategy}
    assert sum(found.by.values()) == 1
    assert min(found.by.values()) > 0
    gaps = leads(own(a, b, found.seat), found.by, found.strategy, left[1 - found.seat])
    assert strength(gaps) == 1 + found.strictly


def test_best_replies_switches_and_pure_equilibria():
    for a, b in tables():
        replies, stable = facts.best_replies(a, b), facts.pure_equilibria(a, b)
        for cell in cells(a):
            switches = facts.switches(a, b, cell)
            for seat, switch in enumerate(switches):
                pays = [line[cell[1 - seat]] for line in own(a, b, seat)]
                gains = [pay - pays[cell[seat]] for pay in pays]
                assert (cell in replies[seat]) == (switch is None) == (max(gains) == 0)
                assert switch is None or gains[switch.strategy] == switch.gain == max(gains)
            assert (cell in stable) == (switches == (None, None))


def test_pareto_cells_are_those_that_no_cell_improves_on():
    for a, b in tables():
        pairs = {(i, j): (a[i][j], b[i][j]) for i, j in cells(a)}
        assert facts.pareto(a, b) == [
            cell
            for cell, (x, y) in pairs.items()
            if not any(strength([u - x, v - y]) for u, v in pairs.values())
        ]


def test_pure_bounds_hold_the_value_between_them():
    for a, _ in tables():
        low, row, high, column = facts.pure_bounds(a)
        assert min(a[row]) == low <= maximin(a)[0] <= high == max(line[column] for line in a)
        opposite = [[7 - x for x in line] for line in a]
        assert (low == high) == bool(facts.pure_equilibria(a, opposite))
        assert facts.is_constant_sum(a, opposite)
        opposite[-1][-1] += 1
        assert facts.is_constant_sum(a, opposite) == (len(cells(a)) == 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_domination_by_one_strategy(seat):
    for a, b in tables():
        lines = own(a, b, seat)
        mine, theirs = range(len(lines)), range(len(lines[0]))
        beats = [[strength(leads(lines, {i: 1}, k, theirs)) for k in mine] for i in mine]
        worst = {k: max(beats[i][k] for i in mine) for k in mine}
        found = dominated(a, b, seat, mixes=False)
        assert {d.strategy: 1 + d.strictly for d in found} == {k: s for k, s in worst.items() if s}
        least = {i: min((beats[i][k] for k in mine if k != i), default=0) for i in mine}
        assert dominant(a, b, seat) == next(((i, s == 2) for i, s in least.items() if s), None)


def test_domination_by_a_mix_against_two_columns():
    # In a plane two strategies are enough, mixed where a lead vanishes or halfway between.
    for a, b in tables(400, most_rows=6, most_columns=2):
        found = {d.strategy: 1 + d.strictly for d in dominated(a, b, 0)}
        columns = range(len(a[0]))
        for k in range(len(a)):
            best = 0
            for i, m in combinations(range(len(a)), 2):
                cuts = {
                    (a[k][j] - a[m][j]) / (a[i][j] - a[m][j]) for j in columns if a[i][j] != a[m][j]
                }
                ends = [Fraction(0), Fraction(1), *(p for p in cuts if 0 < p < 1)]
                for p in {(p + q) / 2 for p, q in product(ends, ends)}:
                    best = max(best, strength(leads(a, {i: p, m: 1 - p}, k, columns)))
            assert found.get(k, 0) == best


@pytest.mark.parametrize(("weakly", "mixes"), list(product([False, True], repeat=2)))
def test_elimination_gives_true_reasons_until_nothing_can_go(weakly, mixes):
    for a, b in tables():
        left = [list(range(len(a))), list(range(len(a[0])))]
        for step in elimination(a, b, weakly, mixes):
            check(step, a, b, left)
            assert step.strictly or weakly
            assert len(step.by) == 1 or mixes
            left[step.seat].remove(step.strategy)
        for seat in (0, 1):
            for found in dominated(a, b, seat, *left, mixes):
                check(found, a, b, left)
                assert not found.strictly
                assert not weakly
        if not weakly:
            assert set(facts.pure_equilibria(a, b)) <= set(product(*left))


def test_a_mix_of_three_may_dominate_weakly():
    a = [[3, 0, 0, 1], [0, 3, 0, 0], [0, 0, 3, 0], [1, 1, 1, 0]]
    thirds = dict.fromkeys(range(3), Fraction(1, 3))
    assert dominated(a, a, 0) == [Domination(0, 3, thirds, strictly=False)]
    assert dominated(a, a, 0, mixes=False) == []


def test_one_strategy_is_named_before_a_mix_unless_the_mix_is_stricter():
    a = [[4, 0], [0, 4], [1, 1], [2, 2]]
    assert dominated(a, a, 0) == [Domination(0, 2, {3: 1}, strictly=True)]
    a = [[4, 0], [0, 4], [1, 0]]
    [found] = dominated(a, a, 0)
    assert found.strictly
    assert set(found.by) == {0, 1}
