"""Seeded tables, and what lrsnash (Debian's package lrslib) makes of them."""

import shutil
import subprocess
from fractions import Fraction
from random import Random

LRSNASH = shutil.which("lrsnash")


def exact(matrix):
    return [[Fraction(x) for x in line] for line in matrix]


def random_table(seed, rows, columns, top):
    luck = Random(seed)
    return [
        exact([[luck.randint(0, top) for _ in range(columns)] for _ in range(rows)]) for _ in "ab"
    ]


def lrsnash(a, b, folder):
    """Each extreme equilibrium as (row, column, payoffs)."""
    file = folder / "table.txt"
    lines = [" ".join(map(str, line)) for line in ([len(a), len(a[0])], *a, *b)]
    file.write_text("\n".join(lines) + "\n", encoding="ascii")
    done = subprocess.run([LRSNASH, file], cwd=folder, capture_output=True, text=True, check=True)
    found, columns = set(), []
    for player, *numbers in (line.split() or [""] for line in done.stdout.splitlines()):
        if player in ("1", "2"):
            *mix, conceded = map(Fraction, numbers)
            if player == "2":
                columns.append((tuple(mix), conceded))
            else:
                found |= {(tuple(mix), column, (first, conceded)) for column, first in columns}
                columns = []
    return found
