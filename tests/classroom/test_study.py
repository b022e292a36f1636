import csv
import io
from pathlib import Path

import pytest

from desktop_app.classroom.collecting import HandIn, collect
from desktop_app.classroom.hand_in_file import HandMatch
from desktop_app.classroom.study import conduct, to_csv
from desktop_app.core.catalogue import GAMES
from tests.classroom.played import at_random, hand_in, match
from tests.paths import SAMPLES


def study_of(hand_ins, game="rps"):
    if isinstance(hand_ins, Path):
        hand_ins = collect(hand_ins, game).hand_ins
    work = conduct(GAMES[game].game, hand_ins)
    try:
        while True:
            assert 0 <= next(work) <= 1
    except StopIteration as end:
        return end.value


def pupil(name, *matches):
    return HandIn(name, None, name, None, None, by_hand=matches)


def counts(report, topic):
    return {each.choice: each.count for each in report.about(topic)}


def test_rounds_pool_but_no_step_is_counted_from_one_match_or_student_to_the_next(tmp_path):
    hand_in(tmp_path, 1, match("RRR", "SSS"), match("PP", "SS", seat=1))
    hand_in(tmp_path, 2, match("SS", "SS"), code="def broken(:\n")
    hand_in(tmp_path, 3)
    study = study_of(tmp_path)
    assert [each.report.rounds for each in study.students] == [5, 2, 0]
    assert len(study.players) == 2
    assert counts(study.pooled, "totals") == {"R": 3, "P": 2, "S": 2}
    assert counts(study.pooled, "repeats") == {"stay": 4, "up": 0, "down": 0}
    stays = [counts(study.pooled, topic)["stay"] for topic in ("win", "draw", "loss")]
    assert stays == [2, 1, 1]


def test_in_pennies_who_won_depends_on_the_seat(tmp_path):
    hand_in(tmp_path, 1, match("HHH", "HHH"), match("HH", "HH", seat=1), game="pennies")
    hand_in(tmp_path, 2, match("RR", "PP"))
    pooled = study_of(tmp_path, "pennies").pooled
    assert (pooled.rounds, counts(pooled, "win")["stay"], counts(pooled, "loss")["stay"]) == (
        5,
        2,
        1,
    )


def test_only_a_students_newest_hand_in_counts(tmp_path):
    hand_in(tmp_path, 1, match("RR", "SS"))
    hand_in(tmp_path, 1, match("RRPP", "SSSS"))
    assert study_of(tmp_path).pooled.rounds == 4


def test_the_first_format_of_hand_in_is_read():
    assert study_of(SAMPLES / "hand-in-1").pooled.rounds == 2


@pytest.mark.parametrize(
    "damage", [("01", ("R", "X")), ("00", ("R", "R")), ("01", ("R",)), ("01", (["R"], {}))]
)
def test_a_damaged_round_costs_only_itself(tmp_path, damage):
    good = ("01", ("R", "S"))
    hand_in(tmp_path, 1, HandMatch("", 0, (good, damage, good)), HandMatch("", 7, (good,)))
    pooled = study_of(tmp_path).pooled
    assert (pooled.rounds, sum(counts(pooled, "repeats").values())) == (2, 0)


def test_luck_flags_one_or_two_of_30_random_students_and_is_not_taken_for_more():
    studies = [
        study_of(
            [
                pupil(str(n), match(at_random(f"{k} {n}", 100), at_random(f"{k} {n} them", 100)))
                for n in range(30)
            ]
        )
        for k in range(20)
    ]
    assert 0.5 <= sum(len(each.flagged) for each in studies) / 20 <= 1.5
    assert sum(each.beyond_luck for each in studies) <= 1
    assert not any(each.loudest for each in studies)


def test_opposite_habits_cancel_in_the_pool_but_not_in_the_count_of_students():
    study = study_of([pupil(move, match(move * 60, at_random(move, 60))) for move in "RPS"])
    assert not any(each.is_habit for each in study.pooled.about("totals"))
    assert len(study.flagged) == 3
    assert study.beyond_luck


def test_a_student_who_swamps_the_pool_is_named():
    others = [pupil(str(n), match("R" * 30, "S" * 30)) for n in range(10)]
    keen = pupil("keen", match("P" * 500, "S" * 500))
    assert study_of([*others, keen]).loudest.name == "keen"
    assert study_of([keen]).loudest is None


def test_the_csv_suits_a_french_spreadsheet_and_a_name_is_never_a_formula():
    study = study_of([pupil("=Zoé", match("R" * 30, "S" * 30)), pupil("idle")])
    data = to_csv(study, lambda each: (each.topic, each.choice), (";", ","))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert list(dict.fromkeys(row["Who"] for row in rows)) == ["The whole class", "'=Zoé"]
    rock = rows[0]
    assert (rock["Choice"], rock["Count"], rock["Share"], rock["Habit"]) == (
        "R",
        "30",
        "1,0000",
        "yes",
    )
    assert {row["Share"] for row in rows if row["Topic"] == "loss"} == {""}
