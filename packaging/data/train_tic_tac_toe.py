"""Train the tic-tac-toe network from nothing, just as the window does. See the game's page.

python packaging/data/train_tic_tac_toe.py resources/games/tic-tac-toe/network.npz
"""

import argparse
from pathlib import Path

from desktop_app.games.tic_tac_toe.training import train
from desktop_app.players.guided import network_of


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the tic-tac-toe network by self-play.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for news in train(asked.seed):
        games, share, ways, loss = news["curve"][-1]
        print(f"{games:,} games, loses {share:.1%} to random, {ways} ways to lose, loss {loss:.3f}")
    asked.file.write_bytes(network_of(news["weights"]).to_bytes())


if __name__ == "__main__":
    main()
