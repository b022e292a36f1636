"""Scoring a student's bot over 10,000 games, and a class's tournaments of chance."""

from collections import deque
from time import perf_counter

from desktop_app.analysis.trial_terms import GAMES
from desktop_app.classroom import tournament
from desktop_app.core.catalogue import find
from desktop_app.core.student_code import Limits, Source
from desktop_app.match.tournament.model import Entrant
from tests.benchmarks.measuring import STALL, Figure, in_a_window, run_loop

BOTS = {
    "pig": "def choose_move(mine, theirs, total):\n"
    "    return 'roll' if total < 15 + {} % 10 else 'hold'\n",
    "blackjack": "def choose_move(cards, dealer_card):\n"
    "    return 'hit' if sum(cards) < 13 + {} % 6 else 'stand'\n",
    "trees": "def choose_move(tree):\n    return {} % 2\n",
}
SECONDS = {"blackjack": 5, "pig": 10}
CLASS, CLASS_SECONDS = 30, 120


def time_the_trials(student, games=GAMES):
    figures = []
    for game in SECONDS:
        student.window.open_game(game)
        student.paste_code(BOTS[game].format(4))
        lab = student.page.labs.open("trial")
        lab.games = games
        student.wait(0.5)
        began = perf_counter()
        lab.start.click()
        stall = run_loop(lab.work.isHidden)[1]
        assert lab.news["played"] == games
        figures.append((game, perf_counter() - began, stall))
    return figures


def ten_thousand_games():
    for game, seconds, stall in in_a_window(time_the_trials):
        yield Figure(f"10,000 games of {game} / the aim", seconds, SECONDS[game], "s")
        yield Figure("Longest stall meanwhile / the limit", stall, STALL, "ms", 1)


def tournaments_of_chance(size=CLASS):
    for game, code in BOTS.items():
        sources = [Source(f"{n}.py", code.format(n)) for n in range(size)]
        entrants = [Entrant(each.name, each.name, each) for each in sources]
        began = perf_counter()
        deque(
            tournament.run_tournament(tournament.plan_for(find(game), 0), entrants, Limits()),
            maxlen=0,
        )
        seconds = perf_counter() - began
        yield Figure(f"{size} bots at {game} / two minutes", seconds, CLASS_SECONDS, "s", 1)


BENCHMARKS = (ten_thousand_games, tournaments_of_chance)
