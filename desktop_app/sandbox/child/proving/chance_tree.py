"""The ways that chance can go in one position, walked by running the bot once for each."""

from collections.abc import Hashable, Sequence

MOST_BRANCHES = 20_000
_LONGEST_ODDS = 10**12  # Past this an outcome is too unlikely to hold against a bot.
_MOST_DRAWS = 200

_END = object()


class AlreadyVisited(BaseException):
    """Ends a run that has reached a state whose outcomes are tried elsewhere."""


class _Fork:
    def __init__(self, options: Sequence[int], state_key: Hashable | None, odds: int) -> None:
        self.options, self.state_key, self.odds = options, state_key, odds
        self.taken = 0


class ChanceTree:
    """Depth first. Each run repeats the choices of the last, up to the one that moves on."""

    def __init__(self) -> None:
        self.too_big = False
        self._path: list[_Fork] = []
        self._depth = 0
        self._runs = 1
        self._path_to: dict[Hashable, list[int]] = {}
        self._leads_here: dict[Hashable, set[Hashable]] = {}
        self._reached: Hashable = _END

    def repeated(self) -> int | None:
        """The next choice, if this run is still on known ground."""
        if self._depth == len(self._path):
            return None
        fork = self._path[self._depth]
        self._depth += 1
        return fork.options[fork.taken]

    def fork(self, options: Sequence[int], state_key: Hashable | None) -> int | None:
        """The first option of a new choice, or None if there is no room for it."""
        if state_key in self._path_to:
            self._reached = state_key
            raise AlreadyVisited
        odds = len(options) * (self._path[-1].odds if self._path else 1)
        if odds > _LONGEST_ODDS or len(self._path) > _MOST_DRAWS:
            self.too_big = True
            return None
        if state_key is not None:
            self._arrive(state_key)
            self._path_to[state_key] = [fork.options[fork.taken] for fork in self._path]
        self._path.append(_Fork(options, state_key, odds))
        return self.repeated()

    def advance(self) -> bool:
        """End a run. Whether there is another to make."""
        self._arrive(self._reached)
        self._depth, self._reached = 0, _END
        while self._path and self._path[-1].taken + 1 == len(self._path[-1].options):
            self._path.pop()
        if self._path:
            self._path[-1].taken += 1
            self._runs += 1
        self.too_big |= self._runs > MOST_BRANCHES
        return bool(self._path) and not self.too_big

    def path_to_loop(self) -> list[int] | None:
        """Choices after which no draws can end the call, if there are any. Ask after the walk."""
        can_end: set[Hashable] = set()
        waiting: list[Hashable] = [_END]
        while waiting:
            found = self._leads_here.get(waiting.pop(), set()) - can_end
            can_end |= found
            waiting += found
        return next(
            (path for state_key, path in self._path_to.items() if state_key not in can_end), None
        )

    def _arrive(self, state_key: Hashable) -> None:
        for fork in reversed(self._path):
            if fork.state_key is not None:
                self._leads_here.setdefault(state_key, set()).add(fork.state_key)
                return
