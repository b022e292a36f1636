"""Telling when a running bot is in the very state that it was in before."""

from collections.abc import Collection, Hashable
from types import CodeType, FrameType
from typing import Any

from ..snapshot import ATOMS, StateSnapshot
from ..student_module import call
from .call_sites import CallSites


class _Indescribable(Exception):
    """A value's state cannot be written down."""


class StateKeys:
    """Equal descriptions mean equal futures. None stands for a state that cannot be described."""

    def __init__(self, sites: CallSites, snapshot: StateSnapshot, function: object) -> None:
        self._sites, self._snapshot = sites, snapshot
        self._entry = getattr(function, "__code__", None)

    def of_stack(self, draw: FrameType) -> Hashable | None:
        """The whole of a call to the bot, which has now called a function of `random`."""
        places: list[object] = [id(draw.f_code)]
        values: list[object] = [_variables(draw, ("self",))]
        called: CodeType = draw.f_code
        frame = draw.f_back
        while frame and frame.f_code is not call.__code__:
            site = self._sites.of(frame, called)
            if not site or not site.statement:
                return None
            if not site.is_tail_call:  # Dropping these lets a bot retry by calling itself.
                places.append(site)
                values.append(_variables(frame, site.dead))
            called, frame = frame.f_code, frame.f_back
        state = self._described(values) if called is self._entry else None
        return state and (*places, state)

    def of_frame(self, frame: FrameType, dead: Collection[str]) -> Hashable | None:
        """All that one function can reach."""
        return self._described([_variables(frame, dead)])

    def _described(self, values: list[object]) -> Hashable | None:
        try:
            return self._frozen(values, {}) if self._snapshot.unchanged() else None
        except (_Indescribable, RecursionError):
            return None

    def _frozen(self, value: Any, met: dict[int, int]) -> object:
        """`met` numbers the containers, so that one list under two names differs from two."""
        kind = type(value)
        if kind in ATOMS:
            return kind, value
        if id(value) in self._snapshot.reachable:
            return id(value)
        if id(value) in met:
            return "again", met[id(value)]
        if kind is not tuple:
            met[id(value)] = len(met)
        if kind is dict:
            return kind, *[(self._frozen(k, met), self._frozen(v, met)) for k, v in value.items()]
        if kind not in (list, tuple, set, frozenset):
            raise _Indescribable
        kinds = tuple(map(type, value))
        if ATOMS.issuperset(kinds):
            return kind, kinds, tuple(value)
        return kind, *[self._frozen(item, met) for item in value]


def _variables(frame: FrameType, dead: Collection[str]) -> dict[str, object]:
    return {name: value for name, value in frame.f_locals.items() if name not in dead}
