"""The two answers to Monty Hall's question."""

from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.monty_hall.rules import Door, Doors


class KeepDoor:
    def __call__(self, turn: Turn[Doors, Door], rng: Random) -> Decision[Door]:
        if turn.view.first is None:
            door = rng.choice(turn.moves)
            sentence = tr("Any door is as good as another, so {{me}} picked door {door}.")
        else:
            door, sentence = self.again(turn, turn.view.first)
        return Decision(door, Why(sentence.format(door=door)))

    def again(self, turn: Turn[Doors, Door], first: Door) -> tuple[Door, str]:
        return first, tr("As always, {{me}} stayed with its first pick, door {door}.")


class SwitchDoor(KeepDoor):
    def again(self, turn: Turn[Doors, Door], first: Door) -> tuple[Door, str]:
        door = next((door for door in turn.moves if door != first), first)
        return door, tr("A first pick is wrong 2 times in 3, so {{me}} switched to door {door}.")
