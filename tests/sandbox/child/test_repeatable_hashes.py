"""Nothing that a bot does depends on where its objects lie in memory."""

import pytest

from tests.sandbox.child.test_afresh import printing, said

TOP = """
import dataclasses, enum, functools, rps, typing
class Plain: pass
class Slotted: __slots__ = ()
@dataclasses.dataclass(eq=False)
class Data: pass
class Stepper:
    def step(self): pass
Colour = enum.Enum('Colour', 'a b c d e f g h')
def order(things):
    places = {thing: place for place, thing in enumerate(things)}
    return [places[thing] for thing in set(things)]
def many(make): return [make() for _ in range(30)]
"""
EXPRESSIONS = [
    "order(many(Plain))",
    "order(many(Slotted))",
    "order(many(Data))",
    "order(many(object))",
    "order(many(type('Made', (), {})))",
    "order(many(lambda: lambda: 0))",
    "order(many(lambda: Stepper().step))",
    "order(many(lambda: (Plain(), 1)))",
    "order(many(lambda: frozenset([Plain()])))",
    "order(many(lambda: functools.partial(max)))",
    "order(many(lambda: (n for n in '')))",
    "order([order, many, choose_move, rps.beat, rps.in_turn, min, max, str.upper, rps, ...])",
    "order([Plain, Slotted, Data, Stepper, Colour, typing.List])",
    "order([*Colour, None])",
    "order([(None, n) for n in range(30)])",
    "[hash(each) for each in (Plain(), Plain, order, None, object(), len)]",
    "[id(each) for each in (Plain(), Slotted(), [], order, theirs)]",
    "sorted(many(Plain), key=repr)",
]


def test_every_process_and_every_game_gives_the_same_order(start):
    def games():
        bot = printing(start, TOP, ", ".join(EXPRESSIONS) + ", sep='\\n'")
        return [dict(zip(EXPRESSIONS, said(bot, afresh=True), strict=True)) for _ in range(2)]

    first, *others = games() + games() + games()
    assert others == [first] * 5


@pytest.mark.parametrize(
    "claim",
    [
        "len({*map(hash, many(Plain))}) == len({*map(hash, many(Slotted))}) == 30",
        "len({*map(id, [[] for _ in range(999)])}) == 999",
        "(id(mine), hash(p := Plain()), [id([]) for _ in range(999)])[:2] == (id(mine), hash(p))",
        "(s := Stepper()).step in {s.step} and Stepper().step not in {s.step}",
        "Plain.__hash__ is object.__hash__ and type(Plain) is type",
        "dataclasses.make_dataclass('D', 'a').__hash__ is None",
        "len({(F := dataclasses.make_dataclass('F', 'a', frozen=True))(1), F(1)}) == 1",
        "isinstance(__import__('sys').stdout, __import__('io').TextIOBase)",
        "type(__import__('copy').deepcopy({Plain(): None}).popitem()[0]) is Plain",
    ],
)
def test_python_keeps_its_rules(start, claim):
    assert said(printing(start, TOP, claim)) == ("True",)


@pytest.mark.parametrize(
    "expression", ["{A, B, C, D}", "{type(each) for each in (A(), B(), C(), D())}"]
)
def test_a_set_of_classes_has_one_order(start, expression):
    top = "import abc\nclass A: pass\nclass B: pass\nclass C(abc.ABC): pass\nclass D(abc.ABC): pass"
    printed = f"{expression}, [hash(kind) for kind in {expression}]"
    assert said(printing(start, top, printed)) == said(printing(start, top, printed))


@pytest.mark.parametrize("slots", ["pass", "__slots__ = 'me', 'load'"])
def test_numbered_objects_are_still_freed(start, slots):
    top = f"""
import gc
class Node: {slots}
def churn():
    for _ in range(20):
        node = Node()
        node.me, node.load = node, bytes(20_000_000)
        hash(node), id(node)
        gc.collect()
"""
    assert said(printing(start, top, "churn()")) == ("None",)
