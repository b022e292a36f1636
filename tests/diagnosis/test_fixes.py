"""Whatever the strings and comments hold, a fix gives back exactly the program that was meant."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.core.student_code import Signature
from desktop_app.diagnosis import doubt, hints

RPS = Signature(("theirs", "mine"), "'R', 'P' or 'S'")

PROGRAM = """\
from rps import beat
rounds = 0
def choose_move(theirs, mine):
    '''§
    §'''
    global rounds
    rounds += 1  # §
    note = "§"
    if len(theirs) == 0:  # §
        return 'P'
    elif rounds <= 3 and not mine:
        print("§", note)
    # §
    while rounds != 7 // 2 * 2 and False:
        print(note, end="§")
    return beat(theirs[-1])  # §
"""
# Each looks like a mistake, but is harmless in a string or a comment.
LOOKALIKES = [
    *("‘a’", "“", "it's", "–", "≤", "\xa0", "\u200b", "\t", "&lt;", ">>> ", "```", "#", "(", "]"),
    *("If x = 1", "else if", "a && b", "n++", "thiers", "print x", "true", "//", "é😀", ":", " "),
]
MISTAKES = [
    ("'P'", "‘P’"),
    ("'P'", "'P"),
    ("'P'", "P"),
    ("'P'", "&#39;P&#39;"),
    ("-1]", "–1]"),
    ("-1])", "-1]"),
    ("<=", "≤"),
    ("<=", "=<"),
    ("<=", "&lt;="),
    ("!=", "≠"),
    ("* 2", "× 2"),
    ("== 0", "= 0"),
    ("== 0:", "== 0"),
    ("elif", "else if"),
    ("and not ", "&& !"),
    (" += 1", "++"),
    ("def", "Def"),
    ("return beat", "Return beat"),
    ("False", "false"),
    ("len(theirs)", "len(thiers)"),
    ("    global rounds\n", ""),
    ("    note =", "\xa0\xa0\xa0\xa0note ="),
    ("    note =", "\tnote ="),
    ("    note =", "     note ="),
    ("        return 'P'", "    return 'P'"),
    ("rounds = 0", "rounds\u200b = 0"),
    ("from rps", "```python\nfrom rps"),
]
fillings = st.lists(
    st.lists(st.sampled_from(LOOKALIKES), max_size=4).map(
        lambda parts: " ".join(["x", *parts, "x"])
    ),
    min_size=PROGRAM.count("§"),
    max_size=PROGRAM.count("§"),
)


def filled(template, texts):
    remaining = iter(texts)
    return re.sub("§", lambda _: next(remaining), template)


@settings(max_examples=300)
@given(fillings, st.sampled_from(MISTAKES))
def test_one_click_undoes_one_mistake_and_touches_nothing_else(texts, mistake):
    meant = filled(PROGRAM, texts)
    assert hints(meant, RPS) == []
    [problem] = hints(filled(PROGRAM.replace(*mistake, 1), texts), RPS)
    assert problem.fix.text == meant


@settings(max_examples=150)
@given(fillings, st.lists(st.sampled_from(MISTAKES), min_size=2, max_size=4, unique=True))
def test_fixes_for_several_mistakes_come_to_an_end_and_spare_the_strings(texts, mistakes):
    template = PROGRAM
    for mistake in mistakes:
        template = template.replace(*mistake, 1)
    text = filled(template, texts)
    for _ in range(len(mistakes) + 1):
        found = hints(text, RPS)
        if not found or not found[0].fix:
            break
        text = found[0].fix.text
    assert not found or not found[0].fix
    assert all(each in text for each in texts)


@settings(max_examples=300)
@given(
    st.integers(0, len(PROGRAM)),
    st.integers(0, 12),
    st.text("'\"()[]{}:=#\\\n\t \0é‘f1.,-!", max_size=3),
)
def test_any_half_typed_text_gets_hints_that_point_into_it(start, length, typed):
    whole = PROGRAM.replace("§", "x")
    text = whole[:start] + typed + whole[start + length :]
    lines = text.split("\n")
    for problem in hints(text, RPS):
        assert 1 <= problem.line <= len(lines)
        if problem.columns:
            assert 0 <= problem.columns[0] < problem.columns[1] <= len(lines[problem.line - 1])
        if problem.fix:
            assert problem.fix.text != text
            assert doubt(problem.fix.text) != problem
