"""`outwit solve`."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from desktop_app.cli import report
from desktop_app.core.payoff_table import PayoffTable, to_data
from desktop_app.core.steps import finish
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files.answers import AmbiguousTable, Answers, Reading
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.reading import read_table
from desktop_app.games.dilemma.strategy_names import among_numbers
from desktop_app.solve import table_facts
from desktop_app.solve.dominance import dominant, dominated, elimination
from desktop_app.solve.equilibria import Solution, solving

QUICK = 10  # Strategies each. A larger table shows progress.
PAGE = 100  # Characters. A wider table is printed a few columns at a time.
MIXABLE = 30  # Strategies each, up to which mixes are tried as dominators.


def run(options: Namespace) -> int:
    answers = Answers(*(getattr(options, topic) for topic in Answers._fields))
    try:
        reading = read_table(Path(options.file), answers)
    except TableError as error:
        return _refuse(error, options)
    sys.set_int_max_str_digits(0)  # An exact answer can run to thousands of digits.
    table = reading.table
    if options.json:
        report.print_json(_as_data(table, _solve(table)) | _as_understood(reading))
    else:
        _print_table(table)
        _print_notes(reading)
        solution = _solve(table)
        print(*_dominance(table), *_elimination(table), sep="\n", end="\n\n")
        _print_equilibria(table, solution)
        print("", *_pareto(table), sep="\n")
    return report.FINE


def _refuse(error: TableError, options: Namespace) -> int:
    message = str(error)
    asked = {}
    if isinstance(error, AmbiguousTable):
        flags = [choice.flag for choice in error.choices]
        message += " " + tr("To say which, add {0} or {1}.").format(
            ", ".join(flags[:-1]), flags[-1]
        )
        asked = {"question": {"text": error.headline, "answers": flags}}
    report.print_aside([f"outwit: {options.file}: {message}"])
    if options.json:
        problem = {"file": options.file, "line": error.line, "message": message}
        report.print_json({"problems": [problem], **asked})
    return report.WRONG_CALL


def _solve(table: PayoffTable) -> Solution:
    work = solving(*table.payoffs)
    if max(table.size) > QUICK:
        return finish(work, report.progress_printer(tr("{share}% solved")))
    return finish(work)


def _as_data(table: PayoffTable, solution: Solution) -> dict[str, object]:
    return {
        "players": table.players,
        "strategies": table.strategies,
        "equilibria": [
            {
                "row": [str(chance) for chance in each.row],
                "column": [str(chance) for chance in each.column],
                "payoffs": [str(payoff) for payoff in each.payoffs],
            }
            for each in solution.equilibria
        ],
        "complete": solution.complete,
        "continua": solution.continua,
        "pareto": table_facts.pareto(*table.payoffs),
        "problems": [],
    }


def _as_understood(reading: Reading) -> dict[str, object]:
    return {
        "title": reading.table.title,
        "cells": to_data(reading.table)["cells"],
        "left_out": [each._asdict() for each in reading.left_out],
        "notes": list(_notes(reading)),
    }


def _notes(reading: Reading) -> Iterator[str]:
    for message, otherwise in reading.notes:
        yield (
            tr("{0} If that is wrong, add {1}.").format(message, otherwise.flag)
            if otherwise
            else message
        )


def _print_notes(reading: Reading) -> None:
    if lines := [*(each.message for each in reading.left_out), *_notes(reading)]:
        print(*lines, sep="\n", end="\n\n")


def _print_table(table: PayoffTable) -> None:
    if table.title:
        print(table.title)
    message = tr("{0} picks a row and {1} picks a column. The table is {2}×{3}.")
    print(message.format(*table.players, *table.size), end="\n\n")
    replies = table_facts.best_replies(*table.payoffs)

    def cell(i: int, j: int) -> str:
        marks = ("*" if (i, j) in best else "" for best in replies)
        return ", ".join(f"{x}{mark}" for x, mark in zip(table.at(i, j), marks, strict=True))

    rows, columns = table.strategies
    side = ["", *rows]
    shown, room = [side], PAGE - max(map(len, side))
    for j, name in enumerate(columns):
        column = [name, *(cell(i, j) for i in range(len(rows)))]
        if shown[1:] and sum(2 + max(map(len, each)) for each in (*shown[1:], column)) > room:
            report.print_table(list(zip(*shown, strict=True)))
            print()
            shown = [side]
        shown.append(column)
    report.print_table(list(zip(*shown, strict=True)))
    print(tr("* marks a best reply."), end="\n\n")


def _dominance(table: PayoffTable) -> list[str]:
    mixes = max(table.size) <= MIXABLE
    lines = [
        f"{player}: {fact}"
        for seat, player in enumerate(table.players)
        for fact in _dominance_for(table, seat, mixes)
    ]
    if mixes:
        return lines or [tr("No strategy is dominated.")]
    lines = lines or [tr("No strategy is dominated by another.")]
    return [*lines, tr("The table is too large to look for domination by a mix.")]


def _dominance_for(table: PayoffTable, seat: int, mixes: bool) -> Iterator[str]:
    names, (a, b) = table.strategies[seat], table.payoffs
    if best := dominant(a, b, seat):
        strategy, strictly = best
        message = tr("{0} is strictly dominant.") if strictly else tr("{0} is weakly dominant.")
        yield message.format(among_numbers(names[strategy]))
    for each in dominated(a, b, seat, mixes=mixes):
        if each.strictly:
            message = tr("{0} is strictly dominated by {1}.")
        else:
            message = tr("{0} is weakly dominated by {1}.")
        yield message.format(among_numbers(names[each.strategy]), _mix(names, each.by))


def _elimination(table: PayoffTable) -> Iterator[str]:
    """Nothing unless crossing out one strategy lets another go."""
    if max(table.size) > QUICK:
        return
    a, b = table.payoffs
    steps = list(elimination(a, b))
    if len(steps) == sum(
        each.strictly for seat in (0, 1) for each in dominated(a, b, seat, mixes=True)
    ):
        return
    yield ""
    yield tr("Crossing out strictly dominated strategies, one after another:")
    left = [list(names) for names in table.strategies]
    for number, step in enumerate(steps, 1):
        names = table.strategies[step.seat]
        name = names[step.strategy]
        left[step.seat].remove(name)
        yield "  " + tr("{0}. {1} crosses out {2}, beaten by {3}.").format(
            number, table.players[step.seat], among_numbers(name), _mix(names, step.by)
        )
    for player, kept in zip(table.players, left, strict=True):
        yield "  " + tr("{0} keeps {1}.").format(player, ", ".join(map(among_numbers, kept)))


def _print_equilibria(table: PayoffTable, solution: Solution) -> None:
    rows, columns = table.strategies
    lines = [
        (
            number,
            _mix(rows, dict(enumerate(each.row))),
            _mix(columns, dict(enumerate(each.column))),
            "{}, {}".format(*each.payoffs),
        )
        for number, each in enumerate(solution.equilibria, 1)
    ]
    report.print_table([(tr("equilibrium"), *table.players, tr("payoffs")), *lines], text_columns=4)
    for places in solution.continua:
        message = tr("A continuum: every blend of {numbers} is an equilibrium too.")
        print(message.format(numbers=", ".join(str(place + 1) for place in places)))
    if not solution.complete:
        print(tr("The table is too large to search in full, so there may be other equilibria."))


def _pareto(table: PayoffTable) -> Iterator[str]:
    rows, columns = (list(map(among_numbers, names)) for names in table.strategies)
    yield tr("Pareto optimal (nobody can get more unless the other gets less):")
    for i, j in table_facts.pareto(*table.payoffs):
        message = tr("{0} and {1}, paying {2}, {3}")
        yield "  " + message.format(rows[i], columns[j], *table.at(i, j))


def _mix(names: Sequence[str], chances: Mapping[int, Fraction]) -> str:
    names = list(map(among_numbers, names))
    return " + ".join(
        names[i] if chance == 1 else tr("{chance} of {name}").format(chance=chance, name=names[i])
        for i, chance in chances.items()
        if chance
    )
