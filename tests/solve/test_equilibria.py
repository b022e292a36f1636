import json
from dataclasses import astuple
from fractions import Fraction
from itertools import combinations
from operator import mul
from random import Random

import pytest

from desktop_app.solve import lemke_howson
from desktop_app.solve.equilibria import solve, solving
from tests.paths import ROOT
from tests.solve.lrsnash import LRSNASH, exact, lrsnash, random_table

GAMBIT = ROOT.parent / "shared" / "nfg" / "expected.json"


def shown(solution):
    return [
        f"{' '.join(map(str, each.row))}; {' '.join(map(str, each.column))}"
        for each in solution.equilibria
    ]


def payoffs_if_stable(a, b, row, column):
    """What the two get, or None if either would rather switch."""
    assert sum(row) == sum(column) == 1 and min(row + column) >= 0
    ours = [sum(map(mul, line, column)) for line in a]
    theirs = [sum(map(mul, line, row)) for line in zip(*b, strict=True)]
    payoffs = sum(map(mul, ours, row)), sum(map(mul, theirs, column))
    return payoffs if payoffs == (max(ours), max(theirs)) else None


def checked(a, b):
    solution = solve(a, b)
    assert solution.equilibria
    for each in solution.equilibria:
        assert payoffs_if_stable(a, b, each.row, each.column) == each.payoffs
    return solution


def zero_sum(seed, size, top):
    a, _ = random_table(seed, size, size, top)
    return a, [[-x for x in line] for line in a]


@pytest.mark.parametrize(
    ("a", "b", "expected", "continua"),
    [
        ([[-8, 0], [-10, -1]], [[-8, -10], [0, -1]], ["1 0; 1 0"], ()),
        ([[5, -2], [1, 0]], [[5, 2], [-5, 0]], ["1 0; 1 0", "0 1; 0 1", "5/8 3/8; 1/3 2/3"], ()),
        ([[-1, 1], [1, -1]], [[1, -1], [-1, 1]], ["1/2 1/2; 1/2 1/2"], ()),
        (
            [[0, 1, 2], [6, 6, 1], [1, 9, 3]],
            [[8, 1, 3], [5, 7, 8], [9, 1, 2]],
            ["0 7/10 3/10; 2/7 0 5/7"],
            (),
        ),
        ([[-3, 3], [-3, 5]], [[2, 7], [4, 2]], ["0 1; 1 0", "2/7 5/7; 1 0"], ((0, 1),)),
        ([[1, 0], [0, 0]], [[1, 0], [0, 0]], ["1 0; 1 0", "0 1; 0 1"], ()),
        (
            [[0, 0], [0, 0]],
            [[0, 0], [0, 0]],
            ["1 0; 1 0", "1 0; 0 1", "0 1; 1 0", "0 1; 0 1"],
            ((0, 1, 2, 3),),
        ),
        ([[0]], [[0]], ["1; 1"], ()),
    ],
)
def test_known_tables(a, b, expected, continua):
    solution = checked(exact(a), exact(b))
    assert (shown(solution), solution.continua, solution.complete) == (expected, continua, True)


@pytest.mark.skipif(not LRSNASH, reason="needs lrsnash")
@pytest.mark.parametrize("top", [1, 2, 4, 99])
def test_agrees_with_lrsnash(top, tmp_path):
    luck = Random(top)
    for seed in range(60):
        a, b = random_table(seed, luck.randint(2, 7), luck.randint(2, 7), top)
        found = [astuple(each) for each in solve(a, b).equilibria]
        assert sorted(found) == sorted(lrsnash(a, b, tmp_path)), (a, b)


@pytest.mark.skipif(not GAMBIT.exists(), reason="needs Gambit's games")
def test_gambits_games():
    games = json.loads(GAMBIT.read_text(encoding="utf-8"))["games"]
    count = 0
    for name, game in games.items():
        solution = solve(exact(game["row_payoffs"]), exact(game["column_payoffs"]))
        expected = [
            tuple(tuple(map(Fraction, each[key])) for key in ("row", "column", "payoffs"))
            for each in game["equilibria"]
        ]
        assert sorted(map(astuple, solution.equilibria)) == sorted(expected), name
        count += len(solution.equilibria)
    assert (len(games), count) == (44, 335)


def test_continua_are_the_largest_interchangeable_sets():
    for seed in range(60):
        a, b = random_table(seed, 3, 4, 1 + seed % 2)
        solution = solve(a, b)
        found = solution.equilibria
        rows = list({each.row for each in found})
        columns = {each.column for each in found}
        partners = {x: {y for y in columns if payoffs_if_stable(a, b, x, y)} for x in rows}
        sets = set()
        for size in range(1, len(rows) + 1):
            for xs in combinations(rows, size):
                ys = set.intersection(*(partners[x] for x in xs))
                sets.add(
                    frozenset(i for i, e in enumerate(found) if e.row in xs and e.column in ys)
                )
        largest = [s for s in sets if len(s) > 1 and not any(s < other for other in sets)]
        assert list(solution.continua) == sorted(tuple(sorted(each)) for each in largest)


def test_units_change_only_the_payoffs():
    a, b = random_table(3, 5, 5, 3)
    tiny = [[x / 7**40 - Fraction(1, 3) for x in line] for line in a]
    huge = [[x * 10**400 for x in line] for line in b]
    assert shown(checked(tiny, huge)) == shown(solve(a, b))


def test_a_table_of_zeros_is_one_continuum():
    zeros = exact([[0] * 16] * 16)
    solution = solve(zeros, zeros)
    assert solution.complete and solution.continua == (tuple(range(256)),)


def test_coordination_has_an_equilibrium_for_every_set_of_strategies():
    same = exact([[int(i == j) for j in range(8)] for i in range(8)])
    solution = solve(same, same)
    assert (len(solution.equilibria), solution.continua) == (255, ())


@pytest.mark.parametrize("shape", [(2, 100), (100, 3), (1, 100)])
def test_a_narrow_table_is_solved_completely(shape):
    assert checked(*random_table(1, *shape, 999)).complete


def test_dominance_makes_a_large_table_small():
    a = exact([[i - 2 * j for j in range(40)] for i in range(40)])
    solution = checked(a, list(zip(*a, strict=True)))
    assert solution.complete and [each.row[-1] for each in solution.equilibria] == [1]


@pytest.mark.parametrize(
    "table",
    [
        zero_sum(1, 50, 99),
        random_table(0, 100, 100, 999),
        zero_sum(2, 30, 1),
        random_table(3, 30, 40, 5),
    ],
)
def test_a_large_table_gets_an_exact_equilibrium(table):
    assert not checked(*table).complete


def test_a_large_table_with_countless_continua_lists_some():
    differ = exact([[int(i != j) for j in range(30)] for i in range(30)])
    solution = solve(differ, differ)
    assert len(solution.equilibria) >= 30 * 29 and solution.continua and not solution.complete


def test_differences_too_small_for_floats_still_count():
    a, b = zero_sum(4, 20, 9)
    for i in range(20):
        a[i][0] += 10**30
        b[0][i] += 10**30
    checked(a, b)


def test_the_path_on_integers_survives_ties(monkeypatch):
    monkeypatch.setattr(lemke_howson, "PATIENCE", ())
    assert not checked(*zero_sum(5, 24, 1)).complete


def test_progress_only_rises():
    shares = list(solving(*random_table(1, 10, 10, 99)))
    assert shares and shares == sorted(shares) and 0 <= shares[0] <= shares[-1] <= 1


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ([], [], "at least one strategy"),
        ([[]], [[]], "at least one strategy"),
        ([[1, 2]], [[1]], "needs a payoff"),
        ([[1], [2]], [[1]], "needs a payoff"),
    ],
)
def test_a_misshapen_table_is_refused(a, b, cause):
    with pytest.raises(ValueError, match=cause):
        solve(exact(a), exact(b))
