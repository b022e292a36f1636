"""Two matches that differ only in a secret look the same until its time, and not afterwards.

A secret is whatever the person has yet to be shown: the car, a card, a bot's move, the next roll.
"""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtWidgets import QWidget

from desktop_app.catalogue import GAMES
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import LiveMatch
from desktop_app.match.play import play
from desktop_app.match.referee import Referee, opens_with_luck
from desktop_app.players.simple import at_random
from desktop_app.runner.terms import Limits

WITH_SECRETS = [entry for entry in GAMES.values() if opens_with_luck(entry.game)]
MOST_MOVES = 3
FROZEN = 100_000  # A pace, in seconds, that holds a bot's chosen move back.
WORDS = ("text", "plainText", "toolTip", "accessibleName", "accessibleDescription", "windowTitle")
# Its moves come from a file, so that the editor shows the same code in both matches.
TELLTALE = """
def choose_move({parameters}):
    given = [{parameters}]
    with open({script!r}) as file:
        move = eval(file.read())[repr([a if isinstance(a, str | int) else list(a) for a in given])]
    print(given, move)
    return move
"""


def begin(entry, seats, seed):
    entry = replace(entry, pace=FROZEN)
    return LiveMatch(entry, Referee(entry.game, seed), seats, Limits())


def bots_are_ready(match):
    bots = [match.chairs[seat] for seat in match.referee.tickets if match.seats[seat] != PERSON]
    return all(chair.decision is not None for chair in bots)


def make_one_move(match):
    """The person takes their first move; a bot makes the one that it has been holding."""
    for seat, ticket in list(match.referee.tickets.items()):
        if match.seats[seat] == PERSON:
            match.choose(ticket.turn.moves[0])
    held, match.entry = match.entry, replace(match.entry, pace=0)
    assert match._move()
    match.entry = held


def rehearse(entry, seats, seed):
    """Without a window: what the person is told after each move, and what the bot was asked."""
    match, told, script = begin(entry, seats, seed), [], {}
    while True:
        told.append(entry.game.view(match.referee.state, seats.index(PERSON)))
        if match.record.results or len(told) > MOST_MOVES:
            return told, script
        while not bots_are_ready(match):
            match.advance(0)
        for chair in match.chairs:
            if chair.decision is not None:
                given = entry.arguments(chair.ticket.turn.view)
                script[as_printed(given)] = chair.decision.move
        make_one_move(match)


def as_printed(arguments):
    return repr([each if isinstance(each, str | int) else list(each) for each in arguments])


def twins(entry, seats):
    """The two seeds whose matches stay alike for longest, and part at the last move."""
    tries = 12 if len(seats) == 2 else 300
    runs = {seed: rehearse(entry, seats, seed) for seed in range(tries)}
    pairs = [
        (len(a), {one: script, other: second_script})
        for (one, (a, script)), (other, (b, second_script)) in combinations(runs.items(), 2)
        if a[:-1] == b[:-1] and a[-1] != b[-1] and len(a) > 1
    ]
    return max(pairs, key=lambda pair: pair[0], default=(0, {}))


def screen(student):
    """All that can be seen, hovered over or read aloud, even on a tab that is not in front."""
    shell, page = student.shell, student.page
    for animation in shell.findChildren(QAbstractAnimation):
        if animation.state() == QAbstractAnimation.State.Running:
            animation.setCurrentTime(animation.totalDuration())
    pixels = []
    for part in ("why", "chart", "board"):
        hidden = not page.stage._parts[part].isVisible()
        if hidden or part == "board":
            page.stage.bring_up(part)
            student.wait(0)
            pixels.append(shell.grab().toImage())
    words = [
        (type(widget).__name__, name, widget.property(name))
        for widget in shell.findChildren(QWidget)
        if widget.isVisible()
        or (page.stage.isAncestorOf(widget) and shown_by_its_tab(widget, page))
        for name in WORDS
        if widget.property(name)
    ]
    return {"pixels": pixels, "words": sorted(words), "console": page.code.console.text()}


def shown_by_its_tab(widget, page):
    return any(
        part is widget or (part.isAncestorOf(widget) and widget.isVisibleTo(part))
        for part in page.stage._parts.values()
    )


def watch(student, entry, seats, seed, positions):
    """The screen at each position."""
    page, screens = student.page, []
    page.sitting.replace(begin(entry, seats, seed))
    page.board.setFocus()
    for place in range(positions):
        if place:
            page.sitting.do(make_one_move)
        student.until(lambda: bots_are_ready(student.match))
        screens.append(at_rest(student))
    return screens


def at_rest(student):
    seen = [None]

    def still():
        student.wait(0.05)
        seen[:] = seen[-1], screen(student)
        return seen[0] == seen[1]

    student.until(still)
    return seen[-1]


def check(first, second):
    for before, twin in zip(first[:-1], second[:-1], strict=True):
        for kind in ("console", "words", "pixels"):
            assert before[kind] == twin[kind], kind
    assert first[-1]["pixels"] != second[-1]["pixels"]
    assert first[-1]["words"] != second[-1]["words"]


def against(entry, seat, who):
    return [PERSON if each == seat else who for each in range(entry.game.seats)]


def open_page(student, entry):
    page = student.shell.open_game(entry.id)
    page.labs.play()
    return page


def places(least_seats):
    return [
        pytest.param(entry, seat, id=f"{entry.id}-{seat}")
        for entry in WITH_SECRETS
        if entry.game.seats >= least_seats
        for seat in ([0] if entry.game.repeated else range(entry.game.seats))
    ]


@pytest.mark.parametrize(("entry", "seat"), places(1))
def test_luck_and_a_built_in_bot_give_nothing_away(student, entry, seat):
    open_page(student, entry)
    for player in entry.players:
        seats = against(entry, seat, Who("built-in", player.name))
        positions, seeds = twins(entry, seats)
        if seeds:
            break
    assert seeds
    check(*(watch(student, entry, seats, seed, positions) for seed in seeds))


@pytest.mark.parametrize(("entry", "seat"), places(2))
def test_a_bot_that_prints_its_secret_is_not_heard_too_soon(student, entry, seat, tmp_path):
    page, script, screens = open_page(student, entry), tmp_path / "script.txt", []
    parameters = ", ".join(entry.signature.parameters)
    student.paste_code(TELLTALE.format(parameters=parameters, script=str(script)))
    seats = against(entry, seat, Who("code", page.code.source().name))
    positions, seeds = twins(entry, against(entry, seat, Who("built-in", "random")))
    assert seeds
    for seed, moves in seeds.items():
        script.write_text(repr(moves))
        screens.append(watch(student, entry, seats, seed, positions))
    check(*screens)
    if student.match.record.results:
        assert screens[0][-1]["console"] != screens[1][-1]["console"]


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_the_games_left_out_have_nothing_to_hide(entry):
    game, hides = entry.game, False
    for seed in range(5):
        referee = Referee(game, seed)
        play(referee, [at_random] * game.seats, 1)
        hides |= referee.met_luck
    assert entry in WITH_SECRETS or not hides
