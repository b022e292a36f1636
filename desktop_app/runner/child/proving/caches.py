"""Keeping an eye on `functools.cache`, which is memory unless its function is pure."""

import functools
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

from ..memory import ATOMS, Memory
from ..student import is_students
from .luck import Luck


class Caches:
    """Install it before the file loads. It sees each result as it goes into a cache."""

    def __init__(self, luck: Luck, excuse: Callable[[float], None]) -> None:
        """`excuse` is told of time that was spent here, and not by the bot."""
        self.memory: Memory | None = None  # Set once the file has loaded.
        self.kept_while_loading: list[object] = []
        self.impure = False
        self._luck, self._excuse = luck, excuse
        self._owed = 0.0
        self._plain: Any = functools.lru_cache
        vars(functools)["lru_cache"] = self.lru_cache

    def lru_cache(self, maxsize: Any = 128, typed: bool = False) -> Any:
        # A cache made during a move ends with it, or else shows up as changed state.
        if self.memory or not _asked_by_student():
            return self._plain(maxsize, typed)
        if callable(maxsize):
            return self._plain(self._watched(maxsize), typed)
        cached = self._plain(maxsize, typed)
        return lambda function: cached(self._watched(function))

    def _watched(self, function: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(function)
        def watched(*arguments: object, **options: object) -> object:
            draws = self._luck.draws
            self._check_globals()
            result = function(*arguments, **options)
            self.impure |= self._luck.draws != draws
            self._keep((result, *arguments, *options.values()))
            return result

        return watched

    def _check_globals(self) -> None:
        """A result worked out from a global that is changed for a while would outlive it."""
        if self.memory and not self.impure:
            began = perf_counter()
            self.impure = not self.memory.unchanged()
            self._owed += perf_counter() - began
            if self._owed > 0.01:
                self._excuse(self._owed)
                self._owed = 0.0

    def _keep(self, entry: tuple[object, ...]) -> None:
        changeable = [part for part in entry if not _is_constant(part)]
        if self.memory:
            self.memory.include(changeable)
        else:
            self.kept_while_loading += changeable


def _is_constant(value: Any) -> bool:
    if type(value) is tuple or type(value) is frozenset:
        return ATOMS.issuperset(map(type, value)) or all(map(_is_constant, value))
    return type(value) in ATOMS


def _asked_by_student() -> bool:
    """As against a module of the standard library that is being imported."""
    frame = sys._getframe(2)
    if frame.f_globals is vars(functools) and frame.f_back:
        frame = frame.f_back
    return is_students(frame)
