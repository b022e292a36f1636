import pytest

from desktop_app.blocks.faults import BlocksError
from desktop_app.blocks.stepper import Lit, Say, Set, steps
from desktop_app.core.resources import game_resource
from desktop_app.sandbox.programs import read_blocks
from tests.blocks.building import as_blocks, block, program, said, var

NEVER = block("compare", "1", "=", "2")


@pytest.mark.parametrize(
    "value, words",
    [
        (block("arithmetic", "4", "÷", "2"), "2"),
        (block("arithmetic", "0.1", "+", "0.2"), "0.3"),
        (block("arithmetic", block("join", "1", "2"), "+", " 8 "), "20"),
        (block("join", "007 ", var("unset")), "007 0"),
        (block("item", "1", "R, P, S"), "R"),
        (block("item", "2", "cat"), "a"),
        (block("length", block("list", "cat")), "1"),
    ],
)
def test_values_are_forgiving(value, words):
    assert said(program(block("say", value))) == [words]


@pytest.mark.parametrize("answer, typed", [(" r ", "R"), ("8.0", "8"), ("Nan", "nan")])
def test_equals_overlooks_spaces_and_capitals(answer, typed):
    same = block("if", block("compare", var("a"), "=", typed), [block("say", "yes")])
    assert said(program(block("ask", "?", "a"), same), answer) == ["yes"]


def test_each_block_is_lit_before_it_acts():
    made = program(block("repeat", "1", [block("change", "n", "2")]), block("say", var("n")))
    loop = Lit((0,))
    assert list(steps(made)) == [
        *(loop, Lit((0, "bodies", 0, 0)), Set("n", 2), loop, Lit((1,)), Say("2"))
    ]


def test_a_bot_survives_round_one_and_remembers():
    made = program(
        block("change", "n", "1"),
        block("say", var("n")),
        block("play", block("beat", block("their-last"))),
        bot=True,
    )
    heard, moves, _, fault = as_blocks(made, iter(()), ["P", "S"])
    assert ([text for _, text in heard], moves, fault) == (["1", "2", "3"], ["P", "S", "R"], None)


def doubling(start, twice):
    return program(block("set", "x", start), block("until", NEVER, [block("set", "x", twice)]))


@pytest.mark.parametrize(
    "made, words, address",
    [
        (program(), "nothing to run", None),
        (program(block("say", "hi"), block("if", "", [])), "“if ___” has an empty slot", (1,)),
        (program(block("say", block("join", "a", ""))), "“join a ___”", (0, "slots", 0)),
        (program(block("set", "", "1")), "needs a variable", (0,)),
        (program(block("say", "hi"), bot=True), "never plays", (0,)),
        (program(block("play", "R")), "Only a bot", (0,)),
        (program(block("if", NEVER, [block("play", "R")]), bot=True), "without playing", (0,)),
        (program(block("play", "lizard"), bot=True), "this is “lizard”", (0,)),
        (program(block("change", "n", "two")), "it got “two”", (0,)),
        (program(block("say", block("arithmetic", "1", "mod", "0"))), "by 0", (0, "slots", 0)),
        (program(block("say", block("item", "0", "a, b"))), "1 to 2", (0, "slots", 0)),
        (program(block("until", NEVER, [block("repeat", "9", [])])), "still going", (0,)),
        (
            doubling("2", block("arithmetic", var("x"), "×", var("x"))),
            "100 digits",
            (1, "bodies", 0, 0, "slots", 1),
        ),
        (
            doubling("a", block("join", var("x"), var("x"))),
            "10,000 letters",
            (1, "bodies", 0, 0, "slots", 1),
        ),
    ],
)
def test_a_fault_names_its_cause_and_block(made, words, address):
    with pytest.raises(BlocksError, match=words) as caught:
        said(made)
    assert caught.value.address == address


@pytest.mark.parametrize("moves, wins", [("R" * 10, 9), ("S" * 10, 10), ("RPSRPSRPSR", 0)])
def test_the_counter_wins_as_the_lesson_says(moves, wins):
    counter = read_blocks(game_resource("rps", "blocks", "counter.blocks"))
    assert said(counter, *moves)[-1] == f"I won {wins} of 10"
