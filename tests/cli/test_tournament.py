import json
import shutil

import pytest

from desktop_app.cli import main


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "class").mkdir()
    for name, answer in {"rock": "'R'", "paper": "'P'", "broken": "1 / 0"}.items():
        (folder / f"{name}.py").write_text(f"def choose_move(theirs, mine):\n    return {answer}\n")
    (folder / "notes.pdf").write_text("no program")
    return folder


@pytest.mark.parametrize("zipped", [False, True])
def test_a_broken_bot_is_a_problem_and_never_above_a_working_one(folder, capsys, zipped):
    place = shutil.make_archive(str(folder), "zip", folder) if zipped else str(folder)
    assert main(["tournament", "rps", place, "--no-house", "--seed", "4", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    ranking = [(e["file"], e["score"], e["rank"], e["forfeited"]) for e in result["ranking"]]
    assert ranking == [
        ("paper.py", 1, 1, False),
        ("rock.py", -1, 2, False),
        ("broken.py", -1, None, True),
    ]
    assert [(each["file"], each["line"]) for each in result["problems"]] == [("broken.py", 2)]
    assert [each["file"] for each in result["left_out"]] == ["notes.pdf"]
    assert result["seed"] == 4
    assert [(e["different_games"], e["games"]) for e in result["ranking"]][:2] == [(1, 5)] * 2


def test_an_interval_stays_within_what_is_possible(folder, capsys):
    lucky = "import random\ndef choose_move(theirs, mine):\n    return random.choice('P')\n"
    (folder / "paper.py").write_text(lucky)
    call = ["tournament", "rps", str(folder), "--no-house", "--rounds", "3"]
    main([*call, "--json"])
    best = json.loads(capsys.readouterr().out)["ranking"][0]
    assert best["interval"] == [1 - best["margin"], 1] and best["margin"] > 0
    main(call)
    assert "+0.950 to +1.000  " in capsys.readouterr().out


def test_the_table_has_house_bots_and_the_csv_is_written(folder, capsys):
    out = folder.parent / "standings.csv"
    assert main(["tournament", "rps", str(folder), "--rounds", "20", "--csv", str(out)]) == 0
    printed = capsys.readouterr()
    assert "(house)" in printed.out
    assert "broken.py, line 2" in printed.err
    assert "paper.py" in out.read_text("utf-8-sig")


@pytest.mark.parametrize(
    "words",
    [
        ["rps", "{}/missing"],
        ["rps", "{}", "--rounds", "100001"],
        ["rps", "{}", "--csv", "{}/missing/out.csv"],
        ["tic-tac-toe", "{}", "--rounds", "5"],
    ],
)
def test_a_wrong_call_is_refused(folder, capsys, words):
    assert main(["tournament", *(word.format(folder) for word in words), "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["problems"]
