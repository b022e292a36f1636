"""What holds for every challenge, whatever its game."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from desktop_app.bundled import resource
from desktop_app.catalogue import GAMES
from desktop_app.classroom.challenges import CHALLENGES, EXERCISES, find, papers, tasks
from desktop_app.runner.programs import read_program
from tests.classroom.challenges.sitting import PAPERS, marks_for

DOCS = (Path(__file__).parents[3] / "docs" / "challenges.md").read_text("utf-8")


def gathered(package, name):
    modules = (f"{package.__name__}.{each.name}" for each in iter_modules(package.__path__))
    return [item for module in modules for item in getattr(import_module(module), name)]


def blocks(folder, id):
    return read_program(resource("blocks", folder, f"{id}.blocks")).text


def test_every_task_is_offered_once_and_has_a_paper():
    written = sorted(task.id for task in gathered(tasks, "TASKS"))
    assert written == sorted([*CHALLENGES, *EXERCISES]) == sorted(gathered(papers, "PAPERS"))
    assert {find(id).game for id in written} <= set(GAMES)
    assert [id for id in written if f"| `{id}` |" not in DOCS] == []
    assert find("nothing") is None


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_up_to_three_of_rising_difficulty(game):
    stars = [each.stars for each in CHALLENGES.values() if each.game == game]
    assert stars == sorted(set(stars) & {1, 2, 3})


@pytest.mark.parametrize("id", CHALLENGES)
def test_the_answer_passes_and_the_starter_runs_but_does_not(id):
    challenge = CHALLENGES[id]
    answer, starter = challenge.answer, challenge.starter
    if challenge.blocks:
        answer, starter = blocks("answers", id), blocks(challenge.game, id)
    marks = marks_for(id, answer)
    assert (marks.met, marks.passed, marks.problems) == (True, marks.total, [])
    assert [row.passed for row in marks.rows] == [True] * len(PAPERS[id].visible)
    marks = marks_for(id, starter)
    assert (marks.met, marks.problems) == (False, [])


@pytest.mark.parametrize("id", EXERCISES)
def test_an_exercise_passes_as_it_comes(id):
    assert marks_for(id, blocks(EXERCISES[id].game, id)).met


@pytest.mark.parametrize("id", PAPERS)
def test_a_table_of_the_visible_cases_fails(id):
    paper = PAPERS[id]
    cases = [paper.case(*facts) for facts in paper.visible]
    table = {repr(case.inputs): case.right[0] for case in cases}
    for otherwise in {repr(case.right[0]) for case in cases}:
        looked_up = f"{table}.get(repr(given), {otherwise})"
        if paper.verdicts:
            text = f"given = tuple(input() for _ in {cases[0].inputs})\nprint({looked_up})"
        else:
            function = paper.form.signature.function
            text = f"from math import inf\ndef {function}(*given): return {looked_up}"
        marks = marks_for(id, text)
        assert not marks.met
        assert [row.passed for row in marks.rows][: len(cases) + 1] == [True] * len(cases) + [False]


@pytest.mark.parametrize("id", PAPERS)
def test_the_visible_cases_are_a_few_of_the_fair_ones(id):
    paper = PAPERS[id]
    assert set(paper.visible) <= set(paper.hidden())
    assert len(list(paper.cases())) > 2 * len(paper.visible)
