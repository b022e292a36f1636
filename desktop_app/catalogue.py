"""Every game that Outwit offers, with the players that suit it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from desktop_app.core import AnyGame, AnyPlayer, AnyTurn
from desktop_app.games import repeated, rps
from desktop_app.players import rps_habits, rps_readers, simple
from desktop_app.runner.terms import Signature
from desktop_app.words import later, tr


class NotOffered(ValueError):
    """A game, player or setting that the catalogue does not have. The text says what it has."""


@dataclass(frozen=True)
class BuiltIn:
    """A player that comes with Outwit."""

    name: str
    title: str
    about: str
    make: Callable[..., AnyPlayer]  # A new player, given its settings by keyword.
    reads: bool = False  # Whether it goes by its opponent's habits.
    # Each reads a setting from text, or raises ValueError saying what it should have been.
    settings: Mapping[str, Callable[[str], object]] = field(default_factory=dict)


@dataclass(frozen=True)
class Entry:
    """One game."""

    id: str
    title: str
    tagline: str
    shelf: str
    picture: str  # An icon in the resources.
    game: AnyGame
    players: Sequence[BuiltIn]  # The first is the one that a student meets first.
    board: str  # A module of `ui.boards`.
    panel: str  # A module of `ui.panels`, shown as Why.
    signature: Signature
    modules: tuple[str, ...]  # The modules of `student_lib` that belong to this game.
    arguments: Callable[[Any], Sequence[object]]  # From a view to a student's arguments.
    listener: Callable[[], Callable[..., AnyTurn]]  # Makes the way back, for one match.
    luck: float | None = None  # The share that luck wins, if that holds against any opponent.

    def built_in(self, spec: str) -> BuiltIn:
        """The player that `name` or `name:setting=value` names."""
        name = spec.partition(":")[0]
        for player in self.players:
            if player.name == name:
                return player
        message = tr("{game} has no player called {name!r}. Its players are: {names}.")
        names = ", ".join(player.name for player in self.players)
        raise NotOffered(message.format(game=self.id, name=name, names=names))

    def player(self, spec: str) -> AnyPlayer:
        """A new player from `name` or `name:setting=value,setting=value`."""
        built_in = self.built_in(spec)
        pairs = [pair.partition("=") for pair in spec.partition(":")[2].split(",") if pair]
        return built_in.make(**{key: _setting(built_in, key, text) for key, _, text in pairs})


def _setting(player: BuiltIn, key: str, text: str) -> object:
    if key not in player.settings:
        message = tr("{player} has no setting {key!r}. Its settings are: {keys}.")
        keys = ", ".join(player.settings) or tr("none")
        raise NotOffered(message.format(player=player.name, key=key, keys=keys))
    try:
        return player.settings[key](text)
    except ValueError as error:
        raise NotOffered(f"{player.name}:{key}={text}: {error}") from None


RANDOM = BuiltIn(
    "random", later("Random"), later("Has no plan: every move is luck."), lambda: simple.at_random
)

RPS = Entry(
    id="rps",
    title=later("Rock, paper, scissors"),
    tagline=later("Beat the predictor"),
    shelf="habits",
    picture="scissors",
    game=rps.GAME,
    players=(
        BuiltIn(
            "predictor",
            later("Predictor"),
            later("Learns what you play after each move."),
            rps_readers.Predictor,
            reads=True,
        ),
        BuiltIn(
            "counter",
            later("Counter"),
            later("Beats the move you play most."),
            rps_readers.Counter,
            reads=True,
        ),
        BuiltIn(
            "best-reply",
            later("Best reply"),
            later("Like Predictor, but also tries not to lose."),
            rps_readers.BestReply,
            reads=True,
        ),
        RANDOM,
        BuiltIn(
            "always-rock",
            later("Always rock"),
            later("Rock, rock, rock."),
            lambda: rps_habits.always_rock,
        ),
        BuiltIn(
            "in-turn",
            later("In turn"),
            later("Rock, paper, scissors, and round again."),
            lambda: rps_habits.in_turn,
        ),
        BuiltIn(
            "never-twice",
            later("Never twice"),
            later("Never plays the same move twice running."),
            lambda: rps_habits.never_twice,
        ),
        BuiltIn(
            "win-stay-lose-shift",
            later("Win stay, lose shift"),
            later("Keeps a move that won, and drops one that lost."),
            lambda: rps_habits.win_stay_lose_shift,
        ),
    ),
    board="rps",
    panel="habits",
    signature=Signature(("theirs", "mine"), later("'R', 'P' or 'S'")),
    modules=("rps",),
    arguments=repeated.arguments,
    listener=lambda: repeated.Listener(rps.GAME),
    luck=1 / 3,
)

GAMES = {entry.id: entry for entry in (RPS,)}


def find(game: str) -> Entry:
    if game not in GAMES:
        message = tr("There is no game called {game!r}. The games are: {games}.")
        raise NotOffered(message.format(game=game, games=", ".join(GAMES)))
    return GAMES[game]
