# Keeps a score for several ways of guessing, and follows the one that is doing best.
from collections import defaultdict

from rps import beat, most, score

tables = defaultdict(lambda: {"R": 0, "P": 0, "S": 0})
points = defaultdict(float)
rows = []
ideas = {}


def choose_move(theirs, mine):
    if not theirs:
        return "P"
    for idea, move in ideas.items():
        points[idea] = 0.95 * points[idea] + score(move, theirs[-1])
    for row in rows:
        tables[row][theirs[-1] if row[0] == "theirs" else mine[-1]] += 1
    rows[:] = [
        ("theirs", "last", theirs[-1]),
        ("theirs", "both", theirs[-1], mine[-1]),
        ("mine", "all"),
        ("mine", "last", mine[-1]),
    ]
    for row in rows:
        rock, paper, scissors = tables[row].values()
        if row[0] == "theirs":
            ideas[row[:2]] = most(scissors - paper, rock - scissors, paper - rock)
        else:
            ideas[row[:2]] = beat(beat(most(rock, paper, scissors)))
    return ideas[max(ideas, key=lambda idea: points[idea])]
