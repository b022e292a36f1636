"""The real games are not ours to ship: name their folder in OUTWIT_RPS_GAMES to count them too."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from desktop_app.games.rps.players.champion.people import HABITS, OPENINGS

SCRIPT = Path(__file__).parents[3] / "packaging" / "data" / "count_rps_habits.py"
NAMES = ("rock", "paper", "scissors")


def counted(folder):
    printed = {}
    exec(subprocess.check_output([sys.executable, SCRIPT, folder], text=True), printed)
    return printed["OPENINGS"], printed["HABITS"]


def write_game(file, rng, first_moves, length):
    """Two people who follow the table, after a round in which one ran out of time."""
    moves, steps = list(first_moves), [0, 0]
    rounds = [{"player1_move": "none", "player2_move": "rock"}]
    while len(rounds) < length:
        rounds.append({"player1_move": NAMES[moves[0]], "player2_move": NAMES[moves[1]]})
        rows = [HABITS[(moves[me] - moves[1 - me]) % 3][steps[me]] for me in (0, 1)]
        steps = [rng.choices(range(3), row)[0] for row in rows]
        moves = [(move + step) % 3 for move, step in zip(moves, steps, strict=True)]
    file.write_text(json.dumps({"rounds": rounds}))


def test_the_script_counts_the_table_back_from_people_who_follow_it(tmp_path):
    rng = Random(1)
    firsts = [move for move, count in enumerate(OPENINGS) for _ in range(count)]
    for game in range(len(firsts) // 2):
        write_game(tmp_path / f"{game}.json", rng, firsts[2 * game : 2 * game + 2], 300)
    write_game(tmp_path / "left early.json", rng, (0, 0), 50)
    (tmp_path / "survey.json").write_text("{}")
    openings, habits = counted(tmp_path)
    assert openings == OPENINGS
    assert np.abs(np.subtract(habits, HABITS)).max() <= 3


@pytest.mark.skipif("OUTWIT_RPS_GAMES" not in os.environ, reason="needs the real games")
def test_the_real_games_give_the_table_exactly():
    assert counted(os.environ["OUTWIT_RPS_GAMES"]) == (OPENINGS, HABITS)
