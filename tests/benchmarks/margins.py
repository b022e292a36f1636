"""How often a tournament's 95% interval holds a bot's long-run mean, in real tournaments."""

from dataclasses import replace
from statistics import fmean, stdev

from desktop_app.classroom.tournament import plan_for
from desktop_app.core.catalogue import find
from desktop_app.core.discovery import GAME_INFO
from desktop_app.core.student_code import Limits, Source
from desktop_app.match.tournament.model import Entrant
from desktop_app.match.tournament.round_robin import play_tournament
from tests.benchmarks.measuring import ROOT, Figure

SEEDS = 24
RPS = "import random\nfrom rps import beat\n{}\ndef choose_move(theirs, mine):\n    return {}\n"
ANSWER = "beat(theirs[-1]) if theirs else 'P'"
EARLY = RPS.format("MOVE = random.choice('RPS')", "MOVE")
LATE = RPS.format(
    "", "mine[-1] if len(mine) > 120 else random.choice('RPS') if len(mine) == 120 else 'P'"
)
RARE = RPS.format("ODD = random.random() < 0.03", f"'S' if ODD else {ANSWER}")
SLIPS = RPS.format("", "'S' if 'S' in mine[-1:] or random.random() < 0.0002 else 'P'")
STEADY = RPS.format("", ANSWER)
DICE = RPS.format("", "random.choice('RPS')")
THREE = [file.read_text("utf-8") for file in sorted(ROOT.glob("tests/samples/class-of-three/*.py"))]
SQUARE = "import random\ndef choose_move(board):\n    return {}\n"
SQUARES = [
    SQUARE.format("board.index(' ')"),
    SQUARE.format("[n for n in (4, 0, 2, 6, 8, 1, 3, 5, 7) if board[n] == ' '][0]"),
    SQUARE.format("random.choice([n for n in range(9) if board[n] == ' '])"),
]
COLUMN = "def choose_move(board):\n    return [n for n in {} if board[0][n] == ' '][0]\n"
COLUMNS = [COLUMN.format(order) for order in ("range(7)", (3, 2, 4, 1, 5, 0, 6))]


def starter(game):
    return (ROOT / "resources" / "games" / game / "starters" / "my_bot.py").read_text("utf-8")


# A game, its bots, whether the house plays, and the length.
CLASSES = (
    {
        "class of three": ("rps", THREE, True, {}),
        "class of three, one match of 1,000": ("rps", THREE, True, {"rounds": 1000, "games": 1}),
        "early luck": ("rps", [EARLY, EARLY, STEADY], True, {}),
        "late luck": ("rps", [LATE, LATE, STEADY], False, {}),
        "rare luck": ("rps", [RARE, SLIPS, STEADY], True, {}),
        "no luck": ("rps", [STEADY, RPS.format("", "'R'")], False, {}),
        "every kind, one match": ("rps", [EARLY, LATE, RARE, SLIPS, DICE], False, {"games": 1}),
        "two bots, rare luck, one match": ("rps", [RARE, SLIPS], False, {"games": 1}),
        "tic-tac-toe": ("tic-tac-toe", SQUARES, True, {}),
        "tic-tac-toe, one game": ("tic-tac-toe", SQUARES, False, {"games": 1}),
        "connect-four, no luck": ("connect-four", COLUMNS, False, {}),
    }
    | {
        f"{game}, starters": (game, [starter(game)] * 2, True, {})
        for game in ("dilemma", "nim", "pig", "kuhn", "nil", "trees")
        if game in GAME_INFO
    }
    | {
        f"{game}, starters, {games} games": (game, [starter(game)] * 2, False, {"games": games})
        for game, games in (("pennies", 1), ("blackjack", 5), ("monty-hall", 100), ("bagh-chal", 1))
        if game in GAME_INFO
    }
)
TWINS = {
    "2 that pick once": ("rps", [EARLY] * 2, False, {}),
    "6 that pick once": ("rps", [EARLY] * 6, False, {}),
    "4 followers": ("rps", THREE[-1:] * 4, False, {}),
    "4 followers, one match": ("rps", THREE[-1:] * 4, False, {"games": 1}),
    "3 at tic-tac-toe": ("tic-tac-toe", SQUARES[-1:] * 3, False, {}),
}


def standings(game, texts, house, length, seed, times=None):
    """In the order of the entrants. `times` multiplies the plan, for a long run."""
    entry = find(game)
    field = [Entrant(f"{n}", f"{n}.py", Source(f"{n}.py", text)) for n, text in enumerate(texts)]
    field += [Entrant(name, house=name) for name in entry.tournament.house if house]
    plan = plan_for(entry, seed, **length)
    if times:
        plan = replace(plan, games=max(plan.games, 20) * times, at_least=False)
    tournament = play_tournament(entry, plan, field, Limits())
    assert not tournament.faults
    return sorted(tournament.standings, key=lambda each: each.entrant)


def coverage_of(name):
    """The long-run mean comes from one far longer tournament, on another seed."""
    truths = [each.score for each in standings(*CLASSES[name], seed=-1, times=20)]
    bots = list(zip(*(standings(*CLASSES[name], seed) for seed in range(SEEDS)), strict=True))
    misses = [
        sum(abs(each.score - truth) > each.margin + 1e-9 for each in runs)
        for runs, truth in zip(bots, truths, strict=True)
    ]
    margin = fmean(each.margin for runs in bots for each in runs)
    needed = 1.96 * fmean(stdev(each.score for each in runs) for runs in bots)
    what = f"{name}, ±{margin:.3f} where 1.96 sd is {needed:.3f}: the worst bot's misses"
    return Figure(what, max(misses), SEEDS, "runs", 0.1)


def tournament_coverage():
    yield from map(coverage_of, CLASSES)


def identical_bots():
    for name, terms in TWINS.items():
        runs = [standings(*terms, seed) for seed in range(40)]
        crowned = sum([each.rank for each in run].count(1) == 1 for run in runs)
        yield Figure(f"{name}: sole winners", crowned, len(runs), "runs", 0.05)
        ratio = max(max(e.margin for e in run) / min(e.margin for e in run) for run in runs)
        yield Figure("  widest margin / narrowest, at worst", ratio, 1, "times", 2)


BENCHMARKS = (tournament_coverage, identical_bots)
