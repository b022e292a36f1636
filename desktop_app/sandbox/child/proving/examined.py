"""The requests "load" and "try_positions": a bot's every answer in each of some positions."""

from time import monotonic

from .. import facts
from ..bot import BotHandler, deep_copy
from ..channel import Message
from ..moves import place_among
from ..student import call, last_line
from .caches import Caches
from .luck import EnumeratingRandom, Trapped
from .moments import Moments
from .sites import Sites
from .tree import BeenHere, ChanceTree

_POSITION_SECONDS = 3.0
_SAMPLES = 12  # Runs in a position whose outcomes cannot all be tried.
_SLOWER_WHEN_FOLLOWED = 3


class Examined(BotHandler):
    """Lives on after a crash or a wrong answer. Other faults are the process's last message.

    A reply's "doubt" is a value of `Doubt` in sandbox/prover.py, or None.
    """

    def load(self, request: Message) -> None:
        self._prepare(request)
        self._luck = EnumeratingRandom(self._make_time)
        self._caches = Caches(self._luck, self._excuse)
        self._begin_position()
        self._run_top_level()
        self._take_stock()
        self._channel.send({"say": "loaded", **self._first_doubt()})

    def try_positions(self, request: Message) -> None:
        self._request = request
        for arguments, legal in request["positions"]:
            self._begin_position()
            doubt = self._try(arguments, legal)
            reply = {"places": sorted(self._places), "faults": list(self._faults.values())}
            self._channel.send({"say": "tried", **self._said(doubt), **reply})
            request["sample"] |= doubt is not None

    def _first_doubt(self) -> Message:
        memory = self._memory
        if not memory or not self._survey:
            return {"doubt": "size"}
        if memory.outside:
            return self._said("outside")
        if self._luck.draws:
            return {"doubt": "top level"}
        self._caches.watch(memory, self._survey)
        self._luck.seeded = False
        self._luck.sites = Sites(self._survey.tree)
        self._luck.moments = Moments(self._luck.sites, memory, self._function)
        return self._said(self._dependence()) | {"caches": self._caches.exist}

    def _said(self, doubt: str | None) -> Message:
        name = self._memory.outside if self._memory and doubt == "outside" else ""
        return {"doubt": doubt, "name": name}

    def _dependence(self) -> str | None:
        """Why one call may depend on another, if it may."""
        if self._caches.impure or not (self._memory and self._memory.unchanged()):
            return "memory"
        if self._memory.outside:
            return "outside"
        return "seed" if self._luck.seeded else None

    def _begin_position(self) -> None:
        self._caches.begin_position()
        self._places: set[int] = set()
        self._faults: dict[object, Message] = {}
        self._until = monotonic() + _POSITION_SECONDS

    def _try(self, arguments: list[object], legal: list[object]) -> str | None:
        doubt = None if self._request["sample"] else self._try_every_branch(arguments, legal)
        if doubt not in ("branches", "uncountable") and not self._request["sample"]:
            return doubt
        for _ in range(_SAMPLES):
            self._luck.begin(None)
            self._run(arguments, legal)
            if dependence := self._dependence():
                return dependence
            if not self._luck.draws or monotonic() > self._until:
                break
        return doubt

    def _try_every_branch(self, arguments: list[object], legal: list[object]) -> str | None:
        tree = ChanceTree()
        while True:
            self._luck.begin(tree)
            held_good = self._run(arguments, legal)
            if dependence := self._dependence():
                return dependence
            if self._luck.uncountable:
                return "uncountable"
            if not held_good:
                tree = ChanceTree()
            elif not tree.advance():
                break
            if monotonic() > self._until:
                return "branches"
        if tree.too_big:
            return "branches"
        if (way := tree.way_to_trap()) is not None:
            self._luck.begin(None, way)
            self._run(arguments, legal)
        return None

    def _run(self, arguments: list[object], legal: list[object]) -> bool:
        """Call the bot once, and note what came of it. Whether the short cuts held good."""
        copies = [deep_copy(argument) for argument in arguments]
        self._start_watch(self._request)
        try:
            answer = call(self._function, copies)
        except BaseException as error:
            held_good, line = self._luck.end(), last_line()
            self._note_error(error)
        else:
            held_good, line = self._luck.end(), last_line()
            if (place := place_among(legal, answer)) is None:
                self._note_fault(facts.wrong_answer(answer, line or self._first_line()))
            else:
                self._places.add(place)
        self._stop_watch(line)
        self._prints.take()
        return held_good

    def _note_error(self, error: BaseException) -> None:
        if isinstance(error, Trapped):
            self._note_fault(facts.too_slow(error.lines))
        elif not isinstance(error, BeenHere):
            fault = facts.raised(error, self._text)
            if fault["fault"] == "TooBig":
                self._fail(fault)
            self._note_fault(fault)

    def _note_fault(self, fault: Message) -> None:
        cause = tuple(fault.get(field) for field in ("fault", "line", "kind", "shown"))
        if cause not in self._faults and len(self._faults) < 20:
            self._faults[cause] = fault | {"printed": self._prints.take()[-1]}

    def _excuse(self, seconds: float) -> None:
        """The parent's deadline must move too."""
        self._watch.excuse(seconds)
        self._channel.heartbeat()

    def _make_time(self) -> None:
        self._watch.excuse(_SLOWER_WHEN_FOLLOWED * self._request["seconds"])

    def _with_prints(self, reply: Message) -> Message:
        """A last message says how far the position had got, in place of what was printed."""
        return reply | {"places": sorted(self._places), "lucky": self._luck.draws > 0}
