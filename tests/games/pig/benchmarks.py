"""How soon the optimal Pig player is ready, and whether the window waits for it."""

from tests.benchmarks.measuring import STALL, Figure, in_a_window, in_turns, python, run_loop

FIRST_USE = """
from random import Random
from time import perf_counter
from desktop_app.games.pig.entry import ENTRY
from desktop_app.games.pig.rules import turn_from
start = perf_counter()
ENTRY.player("optimal")(turn_from(0, 0, 10), Random(0))
print((perf_counter() - start) * 1000)
"""


def solving_on_the_page(student):
    why = student.window.open_game("pig").why
    student.until(lambda: why.work.working)
    return run_loop(lambda: why.map.race is not None)


def optimal_pig(times=5):
    [ready] = in_turns(lambda: float(python("-c", FIRST_USE)), times=times)
    yield Figure("Optimal Pig's first answer, in a new process / the limit", ready, 2000, "ms", 1)
    took, stall = in_a_window(solving_on_the_page)
    yield Figure("Solving Pig in the window / the limit", took, 2000, "ms", 1)
    yield Figure("The longest stall meanwhile / the limit", stall, STALL, "ms", 1)


BENCHMARKS = (optimal_pig,)
