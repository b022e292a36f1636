import pytest

SWITCH = """
def choose_move(first, opened):
    print('thinking')
    return 0 if first is None else 3 - first - opened
"""


def test_an_x_ray_is_caught_and_that_is_no_fault(outwit):
    done = outwit("audit", "nil", "ismcts", "--x-ray", "--games", 30, "--seed", 1, "--json")
    assert done.returncode == 0
    assert done.data["verdict"] == "cheats"
    assert (done.data["mean_score"], done.data["games"], done.data["seat"]) == (1, 30, 1)
    assert done.data["fair_ceiling"] == pytest.approx(0, abs=0.001)
    assert done.data["p_value"] < 0.001


def test_left_to_itself_it_stops_at_the_accusation(outwit):
    printed = outwit("audit", "monty-hall", "determinizer", "--x-ray").stdout
    assert "Verdict: cheats" in printed
    assert int(printed.splitlines()[1].split()[2]) < 200


def test_a_file_sees_no_more_at_a_rigged_table(outwit, tmp_path):
    (tmp_path / "switch.py").write_text(SWITCH)
    call = "audit", "monty-hall", "switch.py", "--games", 150, "--seed", 3, "--json"
    fair, rigged = outwit(*call), outwit(*call, "--x-ray")
    assert fair.data == rigged.data
    assert fair.data["verdict"] == "no evidence"
    assert fair.data["mean_score"] == pytest.approx(2 / 3, abs=0.12)
    assert "thinking" in fair.stderr


def test_a_script_can_take_the_first_seat(outwit):
    call = "audit", "rps", "moves:R,P", "--seat", 0, "--x-ray", "--seed", 1, "--json"
    data = outwit(*call).data
    assert (data["verdict"], data["seat"], data["games"]) == ("no evidence", 0, 2000)


@pytest.mark.parametrize("body", ["return 1 / 0", "return ("])
def test_a_broken_file_is_a_problem(outwit, tmp_path, body):
    (tmp_path / "bot.py").write_text(f"def choose_move(seat):\n    {body}\n")
    done = outwit("audit", "nil", "bot.py", "--json")
    assert done.returncode == 1
    assert [(each["file"], each["line"]) for each in done.data["problems"]] == [("bot.py", 2)]
    assert (done.data["verdict"], done.data["games"]) == ("no evidence", 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("pig", "random"), "monty-hall"),
        (("nil", "random", "--seat", 2), "0 or 1"),
        (("nil", "nobody"), "determinizer"),
        (("nil", "random", "--games", 100_001), "100,000"),
    ],
)
def test_a_wrong_call_names_its_cause(outwit, words, cause):
    done = outwit("audit", *words, "--json")
    assert done.returncode == 2
    assert cause in done.data["problems"][0]["message"]
