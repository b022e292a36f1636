"""A class's tournament against a plain loop, and how its time and memory grow."""

from contextlib import suppress
from itertools import combinations
from math import comb
from threading import Event, Thread
from time import perf_counter

import psutil

from desktop_app.classroom.tournament import plan_for, run_tournament
from desktop_app.core.student_code import Limits, Source
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.match.tournament.model import Entrant
from tests.benchmarks.measuring import STALL, Figure

PREDICTOR = """
import random

BEATS = {'R': 'P', 'P': 'S', 'S': 'R'}

def choose_move(theirs, mine):
    if len(theirs) == 0:
        return random.choice(['R', 'P', 'S'])
    counts = {'R': 0, 'P': 0, 'S': 0}
    for i in range(len(theirs) - 1):
        if theirs[i] == theirs[-1]:
            counts[theirs[i + 1]] += 1
    return BEATS[max(counts, key=counts.get)]
"""
TESTED = f"""
import random
from rps import match, always_rock, at_random, in_turn, never_twice
random.seed(1)
{PREDICTOR}
for other in [always_rock, at_random, in_turn, never_twice]:
    print(match(choose_move, other, 1000))
"""


def plain_loop(bots, rounds, matches=1):
    """Seconds, in one process, with no copying of lists and no checking of moves."""
    start, functions = perf_counter(), []
    for _ in range(bots):
        exec(PREDICTOR, names := {})
        functions.append(names["choose_move"])
    for one, other in [*combinations(functions, 2)] * matches:
        ours, theirs = [], []
        for _ in range(rounds):
            move, reply = one(theirs, ours), other(ours, theirs)
            ours.append(move)
            theirs.append(reply)
    return perf_counter() - start


def held(text, bots, **length):
    """Seconds in all, and the longest wait for the generator in milliseconds."""
    entrants = [Entrant(f"bot {n}", f"{n}.py", Source(f"{n}.py", text)) for n in range(bots)]
    plan = plan_for(RPS, 0, **length)
    event = run_tournament(plan, entrants, Limits())
    start, stall = perf_counter(), 0.0
    while True:
        before = perf_counter()
        try:
            next(event)
        except StopIteration as end:
            assert len(end.value.meetings) >= comb(bots, 2) * plan.games
            return perf_counter() - start, 1000 * max(stall, perf_counter() - before)
        stall = max(stall, perf_counter() - before)


def with_peak_memory(action):
    """What `action` returns, and the most megabytes that this process and its own held at once."""
    finished, peaks, ours = Event(), [], psutil.Process()

    def watch():
        while not finished.wait(0.5):
            total = 0
            for process in (ours, *ours.children(recursive=True)):
                with suppress(psutil.Error):
                    memory = process.memory_full_info()
                    total += getattr(memory, "pss", memory.uss)
            peaks.append(total / 2**20)

    watcher = Thread(target=watch)
    watcher.start()
    try:
        return action(), max(peaks)
    finally:
        finished.set()
        watcher.join()


def class_tournament():
    plain = plain_loop(30, 1000)
    seconds, stall = held(PREDICTOR, 30)
    yield Figure(
        "30 predictors, usual length / a plain loop of 1,000 rounds", seconds, plain, "s", 1
    )
    yield Figure("  / a plain loop of the same matches", seconds, plain_loop(30, 200, 5), "s", 1.5)
    yield Figure("  with test matches in every file", held(TESTED, 30)[0], plain, "s", 1.5)
    long = held(PREDICTOR, 30, rounds=1000)[0]
    yield Figure("  with 1,000 rounds a match, which is two matches a pair", long, plain, "s")
    yield Figure("  longest wait for progress / the limit", stall, STALL, "ms", 1)


def big_tournament():
    each = {}
    for bots in (30, 300):
        (seconds, stall), memory = with_peak_memory(lambda bots=bots: held(PREDICTOR, bots))
        each[bots] = 1000 * seconds / comb(bots, 2)
        what = f"{bots} predictors, in {seconds:.1f} s: peak PSS / 1 GB"
        yield Figure(what, memory, 1024, "MB", 1)
        yield Figure("  longest wait for progress / the limit", stall, STALL, "ms", 1)
    yield Figure("time for a pair, among 300 / among 30", each[300], each[30], "ms", 1.25)


BENCHMARKS = (class_tournament, big_tournament)
