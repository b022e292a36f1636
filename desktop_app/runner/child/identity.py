"""`hash`, `id` and `repr` that owe nothing to where an object lies in memory.

Addresses differ in every process, and with them the order of a set. Here an instance of the
student's own class gets the next number when it first needs one, and other things go by name.
"""

# This is imported before anything has been hashed by address, so it uses built-in modules only.
import sys
from _weakref import ref
from gc import get_referents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_STUDENTS = ("__bot__", "__main__")
_BY_ADDRESS = ("_outwit", "ast", "_ast")  # Hashed in great numbers, and never by a bot.
_HASH_OF_NONE = 0xFCA86420  # As from Python 3.12.
_POINTERS_BEFORE_HASH = 13  # In a PyTypeObject, after the header that every object has.

_address_hash, _address_repr = object.__hash__, object.__repr__
_name_of, _module_of = (vars(type)[name].__get__ for name in ("__name__", "__module__"))
_numbers: dict[int, int] = {}  # By address, for as long as the instance lives.
_weak_references: "dict[int, ref[object]]" = {}


class Numbering:
    """One game's numbers. They start from 1, whatever else the process has played."""

    def __init__(self) -> None:
        self._count = 0
        self._held: dict[int, tuple[object, int]] = {}
        self._room = 0

    def next(self) -> int:
        self._count += 1
        return self._count

    def of_any(self, thing: object) -> int:
        """A list cannot say when it is freed, so it is held until nothing else holds it."""
        if id(thing) not in self._held:
            if len(self._held) > self._room:
                probe = (object(), 0)
                alone, held = sys.getrefcount(probe[0]), self._held.items()
                self._held = {at: pair for at, pair in held if sys.getrefcount(pair[0]) > alone}
                self._room = 2 * len(self._held) + 100
            self._held[id(thing)] = thing, self.next()
        return self._held[id(thing)][1]


class Usage:
    """Whose numbers are being given out, and what any have been wanted for."""

    numbering: "Callable[[], Numbering]"
    hashed = False
    shown = False


def number_afresh() -> None:
    numbering = Numbering()
    Usage.numbering = lambda: numbering


def repeatable_id(thing: object, /) -> int:
    return _number(thing) if _is_students(thing) else Usage.numbering().of_any(thing)


repeatable_id.__name__ = repeatable_id.__qualname__ = "id"


def install() -> None:
    """Call it first of all: a table that was filled before would lose its keys."""
    number_afresh()
    # A class takes these from `object` as it is made. Python's own are made already.
    _define(object, "__hash__", _hash)
    _define(object, "__repr__", _repr)
    try:
        _rehash_built_in_types()
    except ImportError:  # A Python without ctypes: the student's instances are still in order.
        return
    finally:
        getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()


def _rehash_built_in_types() -> None:
    """Point each type's `tp_hash` at the C function that calls `__hash__`."""
    from _ctypes import _SimpleCData, sizeof

    pointer: Any = type("Pointer", (_SimpleCData,), {"_type_": "P"})

    def slot(kind: type) -> "Any":
        offset = object.__basicsize__ + _POINTERS_BEFORE_HASH * sizeof(pointer)
        return pointer.from_address(id(kind) + offset)

    by_address = slot(object).value
    calls_method = slot(type("Probe", (), {"__hash__": _hash})).value
    if (
        by_address != slot(Numbering).value
        or not slot(list).value == slot(dict).value != calls_method
    ):
        return  # This Python lays its types out in some other way.
    named: list[tuple[type, object]] = [
        (type, lambda kind: hash(_name_of(kind))),
        (type(install), lambda function: hash(function.__code__.co_name)),
        (type(Numbering().next), lambda method: hash(method.__func__)),
        (type(len), lambda function: hash(function.__name__)),
        (type(str.upper), lambda method: hash(method.__name__)),
    ]
    if sys.version_info < (3, 12):
        named.append((type(None), _HASH_OF_NONE.__index__))
    kinds: list[type] = [object]
    for kind in kinds:
        kinds += type.__subclasses__(kind)
    for kind, method in named:
        _define(kind, "__hash__", method)
        slot(kind).value = calls_method
    for kind in kinds:
        if slot(kind).value == by_address and kind is not type(sys._getframe()):
            slot(kind).value = calls_method


def _define(kind: type, name: str, method: object) -> None:
    (names,) = get_referents(vars(kind))
    names[name] = method


def _hash(thing: object) -> int:
    if number := _numbers.get(id(thing)):
        return number
    if _is_students(thing):
        return _number(thing)
    if _module(thing).partition(".")[0] in _BY_ADDRESS:
        return _address_hash(thing)
    return hash(_name_of(type(thing)))


def _repr(thing: object) -> str:
    if _module(thing) != "__bot__":
        return _address_repr(thing)
    Usage.shown = True
    return f"<__bot__.{type(thing).__qualname__} object at {_number(thing):#010x}>"


def _module(thing: object) -> str:
    try:
        return str(_module_of(type(thing)))
    except AttributeError:
        return ""


def _is_students(thing: object) -> bool:
    return _module(thing) in _STUDENTS


def _number(thing: object) -> int:
    address = id(thing)
    if address not in _numbers:
        Usage.hashed = True
        try:
            _weak_references[address] = ref(thing, lambda gone: _release(address))
        except TypeError:
            _release_when_deleted(type(thing))
        _numbers[address] = Usage.numbering().next()
    return _numbers[address]


def _release(address: int) -> None:
    _numbers.pop(address, None)
    _weak_references.pop(address, None)


def _release_when_deleted(kind: "Any") -> None:
    """For a class with `__slots__`, to whose instances there can be no weak reference."""
    own = getattr(kind, "__del__", None)
    if getattr(own, "__module__", None) == __name__:
        return

    def release(thing: object) -> None:
        try:
            if own:
                own(thing)
        finally:
            _release(id(thing))

    kind.__del__ = release
