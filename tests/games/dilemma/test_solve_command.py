import random
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from tests.paths import SAMPLES

TYPED = SAMPLES / "tables-typed"
TEACHER = ',attend,sleep\nprepare,"5, 5","-2, 2"\nslack,"1, -5","0, 0"\n'
UNSURE = ";left;right\nup;5,5;1,2\ndown;1,5;0,0\n"


@pytest.fixture
def solve(outwit, tmp_path):
    def run(text, *words, name="table.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return outwit("solve", name, *words)

    return run


def nfg(rows, columns, payoffs):
    return f'NFG 1 R "Game" {{ "Row" "Column" }} {{ {rows} {columns} }}\n\n{payoffs}\n'


def test_json_has_exact_equilibria_and_pareto_cells(solve):
    done = solve(TEACHER, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.data["equilibria"] == [
        {"row": ["1", "0"], "column": ["1", "0"], "payoffs": ["5", "5"]},
        {"row": ["0", "1"], "column": ["0", "1"], "payoffs": ["0", "0"]},
        {"row": ["5/8", "3/8"], "column": ["1/3", "2/3"], "payoffs": ["1/3", "5/4"]},
    ]
    assert done.data["complete"] is True
    assert done.data["pareto"] == [[0, 0]]
    assert done.data["strategies"] == [["prepare", "slack"], ["attend", "sleep"]]
    assert done.data["continua"] == done.data["problems"] == []


def test_the_readable_answer_names_the_strategies(solve):
    text = solve(TEACHER).stdout
    assert "5*, 5*" in text
    assert "5/8 of prepare + 3/8 of slack  1/3 of attend + 2/3 of sleep  1/3, 5/4" in text
    assert "No strategy is dominated." in text
    assert "prepare and attend, paying 5, 5" in text


def test_it_tells_of_dominance_and_continua(solve):
    text = solve(',é,b\nx,"2, 1","0, 0"\ny,"0, 1","2, 1"\nz,"1, 1","1, 0"\nw,"1, 1","0, 0"').stdout
    assert "é is weakly dominant." in text
    assert "b is weakly dominated by é." in text
    assert "w is strictly dominated by " in text
    assert "z is" not in text
    assert "A continuum: every blend of " in text


def test_commas_are_settled_by_the_flag(solve):
    done = solve(UNSURE, "--json")
    assert done.returncode == 2
    assert "--commas pairs" in done.data["problems"][0]["message"]
    for commas, payoffs in [("pairs", ["5", "5"]), ("decimals", ["6/5", "-6/5"])]:
        [found] = solve(UNSURE, "--commas", commas, "--json").data["equilibria"]
        assert found["payoffs"] == payoffs


def test_a_broken_table_gets_the_cause_and_the_place(solve):
    done = solve(TEACHER.replace('"0, 0"', ""), "--json")
    assert (done.returncode, list(done.data)) == (2, ["problems"])
    [problem] = done.data["problems"]
    assert (problem["file"], problem["line"]) == ("table.csv", 3)
    assert "slack" in problem["message"]
    assert problem["message"] in done.stderr


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_what_is_not_a_file_is_a_wrong_call(outwit, name):
    done = outwit("solve", name, "--json")
    assert done.returncode == 2
    assert done.data["problems"][0]["file"] == name


def test_a_large_table_shows_progress_beside_its_json(solve):
    rng = random.Random(1)
    payoffs = " ".join(str(rng.randrange(100)) for _ in range(2 * 3 * 12))
    done = solve(nfg(3, 12, payoffs), "--json", name="large.nfg")
    assert "0% solved" in done.stderr
    assert {sum(map(Fraction, each["column"])) for each in done.data["equilibria"]} == {1}


def test_it_needs_no_qt(tmp_path):
    (tmp_path / "table.csv").write_text(TEACHER)
    words = [sys.executable, "-X", "importtime", "-m", "desktop_app", "solve", "table.csv"]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", cwd=tmp_path, check=True)
    assert "desktop_app.solve.equilibria" in done.stderr
    assert "PySide6" not in done.stderr


def test_elimination_is_listed_when_one_step_leads_to_another(solve):
    table = ",L,C,R\nT,3 1,0 2,1 0\nM,1 3,2 1,4 0\nB,0 5,1 1,0 9\n"
    text = solve(re.sub(r"(\d) (\d)", r'"(\1, \2)"', table)).stdout
    assert "1. Row crosses out B, beaten by M.\n  2. Column crosses out R, beaten by L." in text
    assert "Row keeps T, M.\n  Column keeps L, C." in text
    assert "Crossing out" not in solve(TEACHER).stdout


def test_a_strategy_named_by_a_number_is_not_mistaken_for_one(solve):
    assert "1/2 of “1” + 1/2 of “2”" in solve("1,-1\n-1,1\n").stdout


@pytest.mark.parametrize("name", ["worst_case_column.csv", "python_list.txt"])
def test_samples_of_the_game_worth_a_seventh(outwit, name):
    [found] = outwit("solve", str(TYPED / name), "--json").data["equilibria"]
    assert found["payoffs"] == ["1/7", "-1/7"]


@pytest.mark.parametrize(
    ("name", "answer", "payoffs"),
    [
        ("slash_pairs.csv", "--slashes pairs", ["2", "2"]),
        ("thousands_points.csv", "--points thousands", ["450", "-450"]),
    ],
)
def test_a_question_names_the_flag_that_answers_it(outwit, name, answer, payoffs):
    done = outwit("solve", str(TYPED / name), "--json")
    assert done.returncode == 2
    assert answer in done.data["problems"][0]["message"]
    assert answer in done.data["question"]["answers"]
    [found] = outwit("solve", str(TYPED / name), *answer.split(), "--json").data["equilibria"]
    assert found["payoffs"] == payoffs


def test_a_column_that_may_be_a_summary_is_settled_by_the_flag(solve):
    text = ",left,right,Hmm\nhigh,1,-1,-1\nlow,-2,3,-2\n"
    assert "--summaries leave-out or --summaries keep" in solve(text).stderr
    assert len(solve(text, "--summaries", "keep", "--json").data["strategies"][1]) == 3
    data = solve(text, "--summaries", "leave-out", "--json").data
    assert data["cells"] == [[["1", "-1"], ["-1", "1"]], [["-2", "2"], ["3", "-3"]]]
    assert [(each["kind"], each["name"]) for each in data["left_out"]] == [("column", "Hmm")]


def test_the_table_is_printed_at_any_width_with_what_was_left_out(solve):
    rows = [range(1000, 1030), range(2029, 1999, -1)]
    lines = [["", *(f"c{n}" for n in range(30)), "Total"]]
    lines += [[name, *row, sum(row)] for name, row in zip("ab", rows, strict=True)]
    text = solve("\n".join(",".join(map(str, line)) for line in lines)).stdout
    assert all(f"-{x}" in text for row in rows for x in row)
    assert "Left out the column “Total”" in text
    assert max(map(len, text.splitlines())) <= 100
