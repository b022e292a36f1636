import sys

import pytest

from desktop_app.core.faults import Died, NoFunction, Raised, WrongAnswer
from desktop_app.sandbox.bot import Failed, Loaded


def test_an_unknown_name_comes_with_its_columns_and_the_names_in_scope(fault_of):
    fault = fault_of("last = 'é'\nreturn 'é' + lsat")
    assert (fault.kind, fault.line, fault.columns, fault.name) == ("NameError", 3, (17, 21), "lsat")
    assert {"last", "theirs", "choose_move", "len"} <= set(fault.known)


@pytest.mark.parametrize(
    ("body", "kind", "name", "among_known"),
    [
        ("theirs.apend(1)", "AttributeError", "apend", "append"),
        ("from rps import beet", "ImportError", "beet", "beat"),
        ("count += 1", "UnboundLocalError", "count", "mine"),
        ("t = {'R': {'P': 1}}; k = 'R'; t[k]['p'] += 1", "KeyError", "p", "P"),
        ("{'R': 'P'}['r']", "KeyError", "r", "R"),
    ],
)
def test_something_missing_comes_with_what_was_there(fault_of, body, kind, name, among_known):
    fault = fault_of(body)
    assert (fault.kind, fault.line, fault.name) == (kind, 2, name)
    assert among_known in fault.known


@pytest.mark.parametrize(
    ("body", "inside"),
    [
        ("import rps; rps.beat('rock')", "rps.beat"),
        ("import random; random.choice([])", "random.choice"),
        ("int('x')", None),
        ("import nothing_of_the_kind", None),
        ("eval('1 +')", None),
    ],
)
def test_an_error_in_a_library_is_placed_on_the_students_line(fault_of, body, inside):
    fault = fault_of(body)
    assert (fault.line, fault.inside) == (2, inside)


def test_a_helper_called_wrongly_is_an_ordinary_error(fault_of):
    fault = fault_of("def helper(a): pass\nhelper()")
    assert (type(fault), fault.kind, fault.line) == (Raised, "TypeError", 3)


@pytest.mark.parametrize(
    ("text", "kind", "line", "columns"),
    [
        ("x = 1\nif 'é' == x\n    pass\n", "SyntaxError", 2, (11, 12)),
        ("def f():\nreturn 1\n", "IndentationError", 2, (0, 6)),
        ("x = 1\nx / 0\n", "ZeroDivisionError", 2, (0, 5)),
    ],
)
def test_faults_while_loading_have_a_place(start, faults, text, kind, line, columns):
    assert isinstance(start(text).poll(30), Failed)
    assert (faults[0].kind, faults[0].line, faults[0].columns) == (kind, line, columns)


@pytest.mark.parametrize(
    "text",
    ["x = 1\0", "x = '\ud800'", "x = " + "(" * 999, "1" + "+1" * 50000],
    ids=["null", "surrogate", "brackets", "sum"],
)
def test_text_that_cannot_be_compiled_is_reported(start, faults, text):
    assert isinstance(start(text).poll(30), Failed)
    assert isinstance(faults[0], Raised)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "choose_move = 'R'",
        "def choose_move(): pass",
        "def choose_move(a, b, c): pass",
        "def choose_move(a, b, *, c): pass",
        "class choose_move: pass",
    ],
)
def test_a_function_that_cannot_take_the_arguments_fails_at_load(start, faults, text):
    assert isinstance(start(text).poll(30), Failed)
    assert faults == [NoFunction()]


@pytest.mark.parametrize(
    "text",
    [
        "def choose_move(a, b, c=1): return 'R'",
        "choose_move = lambda *both: 'R'",
        "from rps import always_rock as choose_move",
        "class A:\n def f(self, a, b): return 'R'\nchoose_move = A().f",
    ],
)
def test_anything_that_can_take_the_arguments_plays(start, text):
    bot = start(text)
    assert bot.poll(30) == Loaded(())
    bot.ask([[], []], ["R"])
    assert bot.poll(30).move == "R"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("if not mine:\n    return 'paper'\nreturn 1", WrongAnswer("'paper'", "str", "paper", 3)),
        (
            "if not mine:\n    print(1)\nelse:\n    print(2)",
            WrongAnswer("None", "NoneType", None, 3),
        ),
        ("def f():\n    return 7\nreturn f()", WrongAnswer("7", "int", 7, 4)),
        ("return True", WrongAnswer("True", "bool", True, 2)),
        ("return 1.0", WrongAnswer("1.0", "float", 1.0, 2)),
        ("return [1]", WrongAnswer("[1]", "list", [1], 2)),
        ("return (True, 2)", WrongAnswer("(True, 2)", "tuple", [True, 2], 2)),
        ("return {1}", WrongAnswer("{1}", "set", None, 2)),
        ("class S(str): pass\nreturn S('R')", WrongAnswer("'R'", "S", None, 3)),
    ],
)
def test_a_wrong_answer_is_shown_with_the_line_where_the_function_ended(fault_of, body, expected):
    assert fault_of(body, legal=["R", 1, (1, 2)]) == expected


@pytest.mark.parametrize(
    "body",
    [
        "return 'x' * 10**7",
        "return 10**9999",
        "return list(range(10**5))",
        "mine.append(mine); return mine",
        "yield 'R'",
        "class A:\n    def __repr__(self): raise SystemExit\n    __eq__ = __repr__\nreturn A()",
    ],
)
def test_an_awkward_answer_is_still_shown_briefly(fault_of, body):
    fault = fault_of(body)
    assert isinstance(fault, WrongAnswer)
    assert 0 < len(fault.shown) <= 100 and fault.value is None and fault.line


def test_an_error_that_cannot_describe_itself_keeps_its_kind_and_line(fault_of):
    fault = fault_of("class Odd(Exception):\n    def __str__(self): raise self\nraise Odd()")
    assert (fault.kind, fault.text, fault.line) == ("Odd", "", 4)


def test_an_errors_text_is_short_and_can_be_saved(fault_of):
    text = fault_of("raise ValueError('\\ud800' + 'x' * 10**6)").text
    assert 0 < len(text.encode()) <= 500


@pytest.mark.parametrize("leave", ["exit()", "quit()", "sys.exit(1)", "os._exit(0)"])
def test_leaving_python_is_reported_with_its_line(fault_of, leave):
    fault = fault_of(f"import os, sys\n{leave}")
    assert (fault.kind, fault.line) == ("SystemExit", 3)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows may offer to report the crash")
def test_a_crash_of_python_itself_names_the_line(fault_of):
    fault = fault_of("import os\nos.abort()")
    assert (type(fault), fault.line) == (Died, 3)
    assert "Abort" in fault.detail
