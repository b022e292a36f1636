import pytest

from tests.lessons.challenges.answering import changed, marks_for

JUDGE = """
a = input('Player 1: R, P or S? ')
b = input('Player 2, or shall we call it a draw? ')
if a == b:
    print('Draw')
elif a + b in ['RS', 'PR', 'SP']:
    print('Player 1 wins')
else:
    print('Player 2 wins')
"""
CORNER = """
square = int(input('Which square, 0 to 8? '))
if square in [0, 2, 6, 8]:
    print(8 - square)
else:
    print('Not a corner')
"""
COUNTER = """
from rps import beat, most
seen = []
won = 0
for turn in range(10):
    mine = beat(most(seen.count('R'), seen.count('P'), seen.count('S')))
    seen.append(input())
    print('I play', mine)
    won += mine == beat(seen[-1])
print('I won', won, 'of 10')
"""
LINE = """
line = [input(), input(), input()]
if line.count('X') == 2 and '-' in line:
    print('Win')
elif line.count('O') == 2 and '-' in line:
    print('Block')
else:
    print('Neither')
"""


def inside(opening, program):
    return opening + program.replace("\n", "\n    ")


RIGHT = {
    "judge": ("judge", JUDGE),
    "corner": ("opposite-corner", CORNER),
    "counter": ("counter", COUNTER),
    "line": ("one-line", LINE),
    "shouting": ("judge", changed(JUDGE, "'Player 1 wins'", "'  PLAYER1   WINS.'")),
    "sentences": ("judge", changed(JUDGE, "'Draw'", '"It\'s a draw!"')),
    "greetings": ("judge", f"print('I say Player 1 wins or Draw'){JUDGE}print('Bye!')"),
    "printed prompts": (
        "judge",
        changed(JUDGE, "b = input(", "b = (print('Draw or not?'), input())[1] #"),
    ),
    "reads stdin": ("judge", "import sys\ninput = lambda _: sys.stdin.readline().strip()" + JUDGE),
    "plays again": ("judge", inside("while True:", JUDGE)),
    "a main guard": ("judge", inside("if __name__ == '__main__':", JUDGE)),
    "waits for Enter": ("judge", JUDGE + "input('Press Enter')"),
    "exits": ("judge", JUDGE + "exit()"),
    "pauses": ("judge", "import time\ntime.sleep(30)" + JUDGE),
    "echoes": ("opposite-corner", changed(CORNER, "(8 -", "('Opposite', square, 'is', 8 -")),
    "explains": ("opposite-corner", changed(CORNER, "corner'", "corner. Try 0, 2, 6 or 8.'")),
    "a decimal": ("opposite-corner", changed(CORNER, "8 - square", "8.0 - square")),
    "small talk": ("one-line", LINE + "print('I hope you win!')"),
    "spells it out": ("one-line", changed(LINE, "'Neither'", "'Neither win nor block'")),
}
WRONG = {
    "swapped": ("judge", changed(JUDGE, "a + b", "b + a")),
    "alphabetical": ("judge", changed(JUDGE, "a + b in ['RS', 'PR', 'SP']", "a < b")),
    "no elif": ("judge", changed(JUDGE, "elif", "if")),
    "every verdict": ("judge", "input(); input(); print('Player 1 wins, Player 2 wins or Draw')"),
    "a verdict too soon": ("judge", "print('Draw')" + JUDGE),
    "only in a prompt": ("judge", changed(JUDGE, "print", "input")),
    "denied": ("judge", changed(JUDGE, "'Draw'", "'Not a draw'")),
    "silent": ("judge", ""),
    "the centre too": ("opposite-corner", changed(CORNER, "in [0, 2, 6, 8]", "% 2 == 0")),
    "negative": ("opposite-corner", changed(CORNER, "8 - square", "square - 8")),
    "the same square": ("opposite-corner", changed(CORNER, "8 - square", "square")),
    "every corner": ("opposite-corner", changed(CORNER, "8 - square", "0, 2, 6, 8")),
    "says both": ("opposite-corner", changed(CORNER, "else:", "if True:")),
    "the visible cases": (
        "opposite-corner",
        "print({'0': 8, '6': 2}.get(input(), 'Not a corner'))",
    ),
    "nine rounds": ("counter", changed(COUNTER, "range(10)", "range(9)")),
    "short memory": ("counter", changed(COUNTER, "seen.count", "seen[-4:].count")),
    "counts draws": ("counter", changed(COUNTER, "beat(seen[-1])", "seen[-1]")),
    "a full line": ("one-line", changed(LINE, " and '-' in line", "")),
    "plays O": ("one-line", changed(LINE, "count('X')", "count('O')")),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_programs_pass(name):
    marks = marks_for(*RIGHT[name])
    assert (marks.met, marks.problems) == (True, []), marks


@pytest.mark.parametrize("name", WRONG)
def test_wrong_programs_fail(name):
    marks = marks_for(*WRONG[name])
    assert not marks.met
    assert any(not row.passed for row in marks.rows)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("input('Your name?')" + JUDGE, 3, "too many questions"),
        ("input()\nprint('Draw')", None, "should ask 2, not 1"),
        (changed(JUDGE, "elif", "if"), None, "both “Player 2 wins” and “Draw”"),
    ],
)
def test_a_muddled_conversation_is_explained(text, line, words):
    [problem] = marks_for("judge", text).problems
    assert problem.line == line
    assert words in problem.message


def test_the_table_shows_what_was_said_instead():
    marks = marks_for("judge", changed(JUDGE, "'Draw'", "'Tie' * 500"))
    [got] = {row.got for row in marks.rows if not row.passed}
    assert got.startswith("TieTie")
    assert len(got) <= 60
