"""Count the champion's table of people: `python packaging/data/count_rps_habits.py FOLDER`.

FOLDER is `data/v1` of Erik Brockbank's repository `erik-brockbank/rps` on GitHub, at commit
b8b30a8: Brockbank and Vul's games between two people. Those files are theirs and are not shipped.
It prints `OPENINGS` and `HABITS`, for `desktop_app/games/rps/players/champion/people.py`.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

MOVES = {"rock": 0, "paper": 1, "scissors": 2}
WHOLE_GAME = 300  # Rounds. Games that were left early do not count.


def players(folder: Path) -> Iterator[list[tuple[int, int]]]:
    """Each player's moves beside their opponent's, less the rounds in which one ran out of time."""
    for file in sorted(folder.glob("*.json")):
        rounds = json.loads(file.read_bytes()).get("rounds", ())  # Surveys have none.
        if len(rounds) == WHOLE_GAME:
            named = [(each["player1_move"], each["player2_move"]) for each in rounds]
            pairs = [(MOVES[a], MOVES[b]) for a, b in named if a in MOVES and b in MOVES]
            yield pairs
            yield [(b, a) for a, b in pairs]


def main() -> None:
    openings = [0, 0, 0]
    counts = np.zeros((3, 3, 3), int)  # By the last result, the last step and the next step.
    for rounds in players(Path(sys.argv[1])):
        openings[rounds[0][0]] += 1
        for (before, _), (last, theirs), (move, _) in zip(
            rounds, rounds[1:], rounds[2:], strict=False
        ):
            counts[(last - theirs) % 3, (last - before) % 3, (move - last) % 3] += 1
    if not counts.sum(-1).all():
        sys.exit("There are too few whole games in that folder.")
    habits = np.rint(100 * counts / counts.sum(-1, keepdims=True)).astype(int).tolist()
    print(f"# {counts.sum():,} rounds by {sum(openings)} players")
    print("OPENINGS =", tuple(openings))
    print("HABITS =", tuple(tuple(map(tuple, rows)) for rows in habits))


if __name__ == "__main__":
    main()
