"""Payoff tables as people write, paste and save them."""

import json
from fractions import Fraction

import pytest

from desktop_app.core.payoff_table import table_of
from desktop_app.games.dilemma.files.answers import AmbiguousTable, Answers
from desktop_app.games.dilemma.files.cells import read_cell
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.nfg import to_nfg
from desktop_app.games.dilemma.files.numbers import read_number
from desktop_app.games.dilemma.files.reading import read_pasted, read_table
from desktop_app.games.dilemma.files.saved_sheet import to_csv
from tests.paths import ROOT, SAMPLES

GAMBIT = ROOT.parent / "shared" / "nfg"
NAMES = (("prepare", "slack"), ("attend", "sleep"))
LECTURE = table_of("AB", NAMES, [[(5, 5), (-2, 2)], [(1, -5), (0, 0)]]).payoffs
PLAIN = ',attend,sleep\nprepare,"5, 5","-2, 2"\nslack,"1, -5","0, 0"\n'
TABS = "\tattend\tsleep\nprepare\t5, 5\t-2, 2\nslack\t1, -5\t0, 0\n"
NFG = 'NFG 1 R "" { "A" "B" }\n'
SAVED = table_of(
    ("Zoë", "=Teacher"),
    (("1/2", "May 5"), ('say "no", +1', "'quiet")),
    [[("1/3", 5), (-2, "5/2")], [(1, 100), (0, 0)]],
    "Lecture; week 2",
)


@pytest.mark.parametrize("name", ["plain.csv", "excel_german.csv", "title_and_brackets.csv"])
def test_samples_of_the_lecture_game(name):
    table = read_table(SAMPLES / "tables" / name).table
    assert (table.strategies, table.payoffs) == (NAMES, LECTURE)
    assert table.title == ("Lecture game" if "title" in name else "")


def test_one_number_a_cell_is_zero_sum():
    table = read_table(SAMPLES / "tables" / "zero_sum.csv").table
    assert table.payoffs == (((-1, 1), (1, -1)), ((1, -1), (-1, 1)))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("empty_cell.csv", r"\(prepare, sleep\).*empty"),
        ("became_a_date.csv", r"\(prepare, attend\).*05-May.*date"),
        ("pair_or_decimal.csv", r"two payoffs or the number 5\.5.*\(5, 5\)"),
    ],
)
def test_broken_samples(name, words):
    with pytest.raises(TableError, match=words) as caught:
        read_table(SAMPLES / "tables" / name)
    assert caught.value.line == 2


def test_the_reader_settles_what_commas_mean():
    path = SAMPLES / "tables" / "pair_or_decimal.csv"
    with pytest.raises(AmbiguousTable):
        read_table(path)
    assert read_table(path, Answers("pairs")).table.at(0, 1) == (-2, 2)
    assert read_table(path, Answers("decimals")).table.at(0, 1) == (
        Fraction("-2.2"),
        Fraction("2.2"),
    )
    with pytest.raises(AmbiguousTable):  # A German spreadsheet saves the pair 0,0 as 0.
        read_pasted("5,5;-2,2\n1,5;0")
    assert read_pasted("1,125;2\n3;4", Answers("decimals")).table.at(0, 0)[0] == Fraction(9, 8)


@pytest.mark.parametrize(
    "text",
    [
        TABS,
        "sep=;\n" + TABS.replace("\t", ";"),
        "\n\nLecture, week 2\nDate:,2024-05-01\n\n" + PLAIN + "\nFrom the book\n",
        "Lecture\nYear,2024\n" + PLAIN,
        "# A comment\n" + PLAIN.replace("\n", ",,\n,,,\n"),
        "".join(f"\t{line}\n" for line in TABS.replace("\t", "\t\t").splitlines()),
        PLAIN.replace('"', ""),
        PLAIN.replace(", ", ",").replace('"', ""),
        PLAIN.replace("-", "–").replace(", ", ",\xa0"),
        PLAIN[1:],
        TABS + ",,\n;;",
        f"```csv\n{PLAIN}```",
        "Student" + PLAIN,
        ",attend,sleep\nprepare,(5,5),(-2,2)\nslack,[1, -5],(0; 0)",
        ",attend,sleep\nprepare,5;5,-2;2\nslack,1;-5,0;0",
        ",attend,,sleep,\nprepare,5,5,-2,2\nslack,1,-5,0,0",
        "\t\tTeacher\n\t\tattend\tsleep\nStudent\tprepare\t5 5\t-2 2\n\tslack\t1 -5\t0 0",
        "| | attend | sleep |\n|---|---|---|\n| prepare | 5, 5 | -2, 2 |\n| slack | 1, -5 | 0, 0 |",
        "        attend  sleep\nprepare  5, 5  -2, 2\nslack  1, -5  0, 0",
        "".join('"' + line.replace('"', '""') + '"\n' for line in PLAIN.splitlines()),
    ],
)
def test_layouts(text):
    table = read_pasted(text).table
    assert (table.strategies, table.payoffs) == (NAMES, LECTURE)


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "tables" / "pasted.txt").read_text(),
        "5, 5,-2, 2\n1, -5,0, 0",
        "(5,5) (-2,2)\n(1,-5) (0,0)",
        "5,5 -2,2\n1,-5 0,0",
        "5,5;-2,2\n1,-5;0,0",
        "\t1\t2\n1\t5,5\t-2,2\n2\t1,-5\t0,0",
        "Price\t1\t2\n1\t5, 5\t-2, 2\n2\t1, -5\t0, 0",
    ],
)
def test_strategies_that_are_numbers_or_have_no_names(text):
    table = read_pasted(text).table
    assert (table.strategies, table.payoffs) == ((("1", "2"), ("1", "2")), LECTURE)


def test_players_are_read_from_the_corner_or_the_margins():
    margins = ",,Teacher\n,,a,b\nStudent,c,1,2\n,d,3,4"
    for text in (margins, "Student \\ Teacher" + PLAIN):
        assert read_pasted(text).table.players == ("Student", "Teacher")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings(tmp_path, encoding, ending):
    text = TABS.replace("slack", "café").replace("-", "–").replace("\n", ending)
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    table = read_table(tmp_path / "t.csv").table
    assert (table.strategies[0][1], table.payoffs) == ("café", LECTURE)


def test_typed_numbers_and_cells():
    halves = ["1.5", "1,5", "3/2", "1 1/2", "1½", "+15e-1", "150%", "£1.50", " ３/２ "]
    assert {read_number(text) for text in halves} == {Fraction(3, 2)}
    pairs = ["5,2", "5, 2", "(5;2)", "5 2", "5,0; 2,0", "5|2", "[10/2, 2.]"]
    assert {read_cell(text) for text in pairs} == {(5, 2)}
    assert read_cell("−3") == (-3, 3)
    for text in ["", "5,", "(5)", "1,2,3", "nan", "2²", "1/0", "1,000", "9" * 5000, "1e-99"]:
        with pytest.raises(TableError):
            read_cell(text)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (PLAIN.replace("0, 0", "0, 0, 1"), 3, "two players"),
        (PLAIN.replace("0, 0", "1e999999999, 0"), 3, "too long"),
        (PLAIN.replace("0, 0", "45417"), 3, "date"),
        (PLAIN.replace("0, 0", "05.05.2024"), 3, "date"),
        (PLAIN.replace("0, 0", "#NAME?"), 3, "error"),
        (PLAIN.replace("0, 0", "1,000; 2"), 3, "thousands"),
        (PLAIN.replace("5, 5", "x").replace("-2, 2", "y"), 2, "not a number"),
        (PLAIN.replace("5, 5", "5-May").replace("-2, 2", "2-Feb"), 2, "date"),
        (PLAIN.replace("slack", "prepare"), 3, "More than one row"),
        (PLAIN.replace("slack", ""), 3, "name of row 2"),
        (PLAIN + "rest,,\n", 4, r"\(rest, attend\)"),
        (PLAIN + 'rest,"1, 1","1, 1","1, 1"', 4, "3 cells"),
        ("5-May\t2-Feb\n1,-5\t0,0", 1, "date"),
        ("1,-5\t0,0\n\n5-May\t2-Feb", 3, "date"),
        ("\t-2,2\n1,-5\t0,0", 1, "empty"),
        ("\t2\n1\t0", 1, "empty"),
        ("1,2\n" * 101, 1, "101×2.*100×100"),
        ("1,2\n" * 5000, 401, "100×100"),
        ("Dear class", 1, "no payoffs"),
        ("Outwit payoff table format,2\n" + PLAIN, 1, "newer"),
        ('NFG 1 R "" { "A" "B" "C" } { 1 1 1 } 1 2 3', 1, "3 players"),
        (NFG + "{ 999999999 999999999 }", 2, "limit"),
        (NFG + "{ 1 1 }\n1", 3, "ends"),
        (NFG + "{ 1 1 }\n1 2\n3", 4, "already full"),
        (NFG + "{ 1 1 }\n1 1e999999999", 3, "too long"),
        (NFG + '{ 1 1 }\n{ { "" 1 2 } }\n2', 4, "no outcome 2"),
        ('NFG 1 R "open', 1, "at its end"),
        ('EFG 2 R "" { "A" "B" }', 1, "game tree"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_faults_name_their_cause_and_line(text, line, words):
    with pytest.raises(TableError, match=words) as caught:
        read_pasted(text)
    assert caught.value.line == line


def test_files_that_are_not_tables(tmp_path):
    kinds = {b"PK\x03\x04": "xlsx", b"\x89PNG": "not plain text", b"": "empty", b"1" * 2**22: "MB"}
    for data, words in kinds.items():
        (tmp_path / "t.csv").write_bytes(data)
        with pytest.raises(TableError, match=words):
            read_table(tmp_path / "t.csv")
    for path, words in [(tmp_path, "folder"), (tmp_path / "gone.csv", "no file")]:
        with pytest.raises(TableError, match=words):
            read_table(path)


def test_outcome_zero_pays_nothing_and_repeated_names_are_numbered():
    table = read_pasted(NFG + '{ { "a" "a" } { "" } } "note" { { "win" 1/2, -3 } } 0 1').table
    assert table.strategies == (("a", "a (2)"), ("1",))
    assert (table.at(0, 0), table.at(1, 0)) == ((0, 0), (Fraction(1, 2), -3))


@pytest.mark.parametrize(
    ("name", "data"), [("table.csv", to_csv(SAVED, ",")), ("table.nfg", to_nfg(SAVED))]
)
def test_saved_formats(name, data):
    assert read_table(SAMPLES / "table-1" / name).table == SAVED
    assert (SAMPLES / "table-1" / name).read_bytes() == data


@pytest.mark.skipif(not GAMBIT.is_dir(), reason="Gambit's games are not beside the checkout")
def test_gambits_own_games():
    games = json.loads((GAMBIT / "expected.json").read_text())["games"]
    assert len(games) == 44
    for name, game in games.items():
        for matrix, key in zip(
            read_table(GAMBIT / name).table.payoffs, ("row", "column"), strict=True
        ):
            assert matrix == tuple(tuple(map(Fraction, row)) for row in game[f"{key}_payoffs"])
