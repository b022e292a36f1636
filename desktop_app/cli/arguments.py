"""The commands and their flags. They are public: add to them, but never rename or remove."""

import argparse
from pathlib import Path
from typing import NoReturn

from desktop_app import __version__
from desktop_app.cli.report import WrongCall


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message}\n{self.format_usage().strip()}")


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="outwit",
        description="Play against game AIs and write your own. With no command, opens the window.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"outwit {__version__}")
    top.set_defaults(module="cli.window", game=None, bot=None)
    _add_workspace(top, None)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, job: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        sub.set_defaults(module=module)
        _add_workspace(sub, argparse.SUPPRESS)
        if module != "cli.window":
            sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    sub = command("open", "cli.window", "open the window on a game")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("--bot", metavar="FILE", help="put this file in the editor and the match")

    command("list", "cli.listing", "list the games, their players and the challenges")

    sub = command("run", "cli.run", "run a file, as the Run button does")
    sub.add_argument("file", metavar="FILE")

    sub = command("play", "cli.play", "play a match")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument(
        "players",
        metavar="PLAYER",
        nargs="+",
        help="a built-in name, a file, or a script that repeats, such as moves:R,R,P",
    )
    sub.add_argument("--rounds", type=_count, metavar="N", help="of a repeated game (1000)")
    sub.add_argument("--games", type=_count, metavar="N", default=1, help="how many games (1)")
    sub.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same result")

    sub = command("prove", "cli.prove", "play a bot against every possible opponent")
    player = sub.add_mutually_exclusive_group(required=True)
    player.add_argument("file", metavar="FILE", nargs="?")
    player.add_argument("--rules", metavar="LIST", help="some of the eight rules, such as 1,2,4,5")
    sub.add_argument("--game", metavar="GAME", default="tic-tac-toe", help="tic-tac-toe, or nim")
    sub.add_argument("--heaps", metavar="LIST", help="where a game of nim starts (3,4,5)")

    sub = command("solve", "games.dilemma.solve_command", "find the equilibria of a payoff table")
    sub.add_argument("file", metavar="FILE", help="a CSV file, a Python list, or Gambit's .nfg")
    for flag, choices, about in (
        ("--commas", "pairs decimals thousands", "whether 1,500 is two payoffs, 1.5 or 1500"),
        ("--points", "thousands decimals", "whether 1.500 is 1500 or 1.5"),
        ("--slashes", "pairs fractions", "whether 3/4 is two payoffs or a fraction"),
        ("--spaces", "pairs thousands", "whether 1 500 is two payoffs or 1500"),
        ("--lists", "pairs matrices", "whether three levels of lists hold pairs or two matrices"),
        ("--summaries", "leave-out keep keep-all", "what to do with rows that may be totals"),
    ):
        sub.add_argument(flag, choices=choices.split(), default="", help=about)

    sub = command("audit", "cli.audit", "test whether a player's scores are too good to be fair")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("player", metavar="PLAYER", help="a built-in name, a file, or a script")
    sub.add_argument("--x-ray", action="store_true", help="rig the table for the player")
    sub.add_argument("--seat", type=int, metavar="N", help="counting from 0 (the last)")
    sub.add_argument(
        "--games",
        type=_count,
        metavar="N",
        help="how many games (until caught, or 2000; kuhn 10000)",
    )
    sub.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same result")

    sub = command("check", "cli.check", "mark an answer to a challenge")
    sub.add_argument("challenge", metavar="CHALLENGE", help="one of those in outwit list")
    sub.add_argument("file", metavar="FILE")

    sub = command("tournament", "cli.tournament", "play a round robin between a class's bots")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("folder", metavar="FOLDER", help="a folder or zip of bots")
    sub.add_argument("--rounds", type=_count, metavar="N", help="of a repeated game (its usual)")
    sub.add_argument(
        "--games",
        type=_count,
        metavar="N",
        help="matches a pair, or else games a side (the usual, or more in a small class)",
    )
    sub.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same result")
    sub.add_argument("--no-house", dest="house", action="store_false", help="no built-in bots")
    sub.add_argument("--csv", metavar="OUT", help="also save the standings for a spreadsheet")
    return top


def _add_workspace(parser: argparse.ArgumentParser, default: object) -> None:
    parser.add_argument(
        "--workspace", type=Path, metavar="FOLDER", default=default, help="where work is kept"
    )


def _count(text: str) -> int:
    try:
        number = int(text)
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return number
