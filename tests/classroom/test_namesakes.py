"""Which names are one name, and which hand-ins are one student's."""

import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_app.classroom.collecting import collect
from desktop_app.classroom.delivering import Namesake, deliver, deliver_or_ask
from desktop_app.classroom.hand_in_file import HandInDetails
from desktop_app.workspace.identity import identity_from
from tests.paths import SAMPLES


def key(nickname):
    return identity_from(None, nickname).key


def hand_in(folder, token, move, nickname="Sam", seat=None, **more):
    details = HandInDetails(
        identity_from(seat, nickname), "rps", token * 8, "20260302-101500", **more
    )
    return deliver(folder, f"move = {move!r}\n", details)


def counted(folder):
    return {each.name: each.source.text[8] for each in collect(folder, "rps").hand_ins}


@pytest.mark.parametrize(
    "ways",
    [
        "Zoë|Zoe|ZOË|Zoe\u0308|Ｚｏｅ| zoe ",
        "Łukasz|Lukasz",
        "Søren|Soren",
        "Weiß|Weiss|WEISS|WEIẞ",
        "Đorđe|Dorde",
        "Işıl|Isil|IŞIL",
        "İpek|ipek",
        "Þóra|Thora",
        "Sæunn|Saeunn",
        "Nguyễn|Nguyen",
        "Anne-Marie|Anne Marie|annemarie|Anne\u00a0 Marie",
        "O'Neil|O’Neil|ONeil",
        "Νίκος|ΝΙΚΟΣ|νικοσ",
        "Алёна|Алена",
        "مُحَمَّد|محمد",
        "דָּוִד|דוד",
        "ｶﾞｸ|ガク",
        "❤|❤\ufe0f",
    ],
)
def test_one_name_typed_in_different_ways_is_one(ways):
    assert len(set(map(key, ways.split("|")))) == 1


@pytest.mark.parametrize(
    "names",
    [
        "かき|かぎ|がき",
        "ハル|バル|パル",
        "राम|रमा|रम",
        "มา|ม้า",
        "Мий|Мии",
        "Ліна|Лїна",
        "민수|민주",
        "🦊|🐼|-|.",
        "C++|C#|C",
    ],
)
def test_marks_that_make_other_letters_make_other_names(names):
    assert len(set(map(key, names.split("|")))) == names.count("|") + 1


@given(st.text(max_size=5))
def test_the_unicode_form_of_a_name_never_matters(name):
    assert key(unicodedata.normalize("NFD", name)) == key(unicodedata.normalize("NFC", name))


@pytest.mark.parametrize("name", [{"nickname": "Sam"}, {"nickname": "", "seat": 7}])
def test_namesakes_both_count_and_keep_their_numbers_when_they_hand_in_again(tmp_path, name):
    hand_in(tmp_path, "b", "R", **name)
    hand_in(tmp_path, "a", "P", **name)
    first, second = counted(tmp_path)
    assert (counted(tmp_path), second) == ({first: "R", second: "P"}, f"{first} (2)")
    hand_in(tmp_path, "b", "S", **name)
    assert counted(tmp_path) == {first: "S", second: "P"}


@pytest.mark.parametrize(("first", "then"), [("Zoë", "zoe"), ("Lukasz", "Łukasz")])
def test_one_seat_and_nickname_is_one_student_however_it_is_typed(tmp_path, first, then):
    hand_in(tmp_path, "b", "R", first, 4)
    hand_in(tmp_path, "a", "P", then, 4)
    assert counted(tmp_path) == {f"Seat 4 · {then}": "P"}


def test_what_students_said_of_a_namesake_decides(tmp_path):
    hand_in(tmp_path, "a", "R", seat=4)
    hand_in(tmp_path, "b", "P", seat=4, not_tokens=("a" * 8,))
    hand_in(tmp_path, "c", "S", seat=4, also_tokens=("a" * 8,))
    assert counted(tmp_path) == {"Seat 4 · Sam": "S", "Seat 4 · Sam (2)": "P"}
    hand_in(tmp_path, "a", "R", "Samuel")
    assert counted(tmp_path) == {"Samuel": "R", "Seat 4 · Sam": "P"}


def test_only_a_namesake_who_has_not_been_asked_about_is_found(tmp_path):
    first = hand_in(tmp_path, "a", "R", "Łucja")
    hand_in(tmp_path, "b", "R", "李")
    mine = HandInDetails(identity_from(None, "lucja"), "rps", "c" * 8, "20260302-101500")
    assert deliver_or_ask(tmp_path, "", mine) == Namesake(first)
    assert len(counted(tmp_path)) == 2
    for details in (
        replace(mine, who=identity_from(None, "王")),
        replace(mine, game="pig"),
        replace(mine, not_tokens=(first.token,)),
        first,
    ):
        assert isinstance(deliver_or_ask(tmp_path, "", details), HandInDetails)


def test_the_sample_with_answers_about_namesakes_and_a_seen_answer_is_read():
    first, second = collect(SAMPLES / "hand-in-namesakes-1", "rps").hand_ins
    assert (first.name, second.name) == ("Sam", "Sam (2)")
    assert (first.stars, first.answer_seen) == (("best-reply",), ("best-reply",))
    assert second.answer_seen == ()
