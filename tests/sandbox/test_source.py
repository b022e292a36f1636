import io
import json
import py_compile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_app.core.student_code import FILE_BYTES, ProblemError, Source
from desktop_app.diagnosis.recovery import from_rtf
from desktop_app.sandbox.source import decode, read_source

CODE = "# café – £5\ndef f(x):\n    return {'R': x < 1}\n"
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def refusal(data):
    with pytest.raises(ProblemError) as caught:
        decode(data)
    return caught.value.problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_way_of_saving_reads_the_same(encoding, line_end):
    for padding in ("", "\x1a", "\0" * 501):
        assert decode((CODE.replace("\n", line_end) + padding).encode(encoding)) == CODE
    assert decode(CODE.encode(encoding) + b"\0") == CODE


@pytest.mark.parametrize(
    ("declared", "used"),
    [
        *(("latin-1", "utf-8"), ("latin-1", "cp1252"), ("utf-8", "cp1252"), ("ascii", "cp1252")),
        *(("utf-16", "cp1252"), ("nonsense", "cp1252"), ("hex", "cp1252"), ("utf-8", "utf-16")),
        ("mac-roman", "mac-roman"),
    ],
)
def test_a_coding_comment_is_believed_only_where_it_can_be_right(declared, used):
    text = f"# -*- coding: {declared} -*-\n{CODE}"
    assert decode(text.encode(used)) == text


def test_a_coding_comment_may_follow_a_line_that_needs_it():
    text = "# Michał\n# coding: cp852\n"
    assert decode(text.encode("cp852")) == text


def test_a_file_that_mixes_two_encodings_keeps_its_code():
    lines = decode(CODE.encode() + CODE.encode("cp1252")).splitlines()
    assert [line for line in lines if line[0] != "#"] == CODE.splitlines()[1:] * 2


def test_a_file_is_named_by_its_path_and_may_be_empty(tmp_path):
    path = tmp_path / "mon bot é.py"
    path.touch()
    assert read_source(path) == Source(str(path), "")


def test_a_missing_file_is_an_os_error(tmp_path):
    with pytest.raises(OSError):
        read_source(tmp_path / "gone.py")


def test_a_file_over_the_limit_is_refused_by_name(tmp_path):
    path = tmp_path / "big.py"
    path.write_bytes(b"#" * FILE_BYTES)
    assert len(read_source(path).text) == FILE_BYTES
    path.write_bytes(b"#" * (FILE_BYTES + 1))
    with pytest.raises(ProblemError, match="1 MB") as caught:
        read_source(path)
    assert caught.value.file == str(path)


RTF = rb"""{\rtf1\ansi{\fonttbl{\f0\fnil Calibri;}}{\*\generator Riched20}\uc1
\pard\f0\fs22 # caf\'e9 \u8211? \'a35\par
def f(x):\par
    return \{'R': x < 1\}\par
}"""
DOCX = """<w:document xmlns:w="w"><w:body>
<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t># café – £5</w:t></w:r></w:p>
<w:p><w:r><w:t>def f</w:t></w:r><w:r><w:t>(x):</w:t><w:br/><w:t>    return {'R': x &lt; 1}</w:t>
</w:r></w:p></w:body></w:document>""".replace("\n", "")
ODT = """<d xmlns:t="t"><t:p># café – £5</t:p><t:p>def <t:span>f</t:span>(x):</t:p>
<t:p><t:s t:c="4"/>return {'R': x &lt; 1}</t:p></d>"""
CELLS = [
    {"cell_type": "markdown", "source": ["My bot"]},
    {"cell_type": "code", "source": CODE.splitlines(keepends=True)},
]
HOLDING_CODE = {
    "WordPad": RTF,
    "Word": zipped({"word/document.xml": DOCX}),
    "LibreOffice": zipped({"META-INF/manifest.xml": "", "content.xml": ODT}),
    "notebook": json.dumps({"cells": CELLS, "nbformat": 4}).encode(),
    "web page": f"<!DOCTYPE html><p>Bot</p><pre>{CODE.replace('<', '&lt;')}</pre>".encode(),
}
WITHOUT_CODE = {
    "PDF": b"%PDF-1.7\n",
    "Word or": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "picture": b"\x89PNG\r\n\x1a\n" + bytes(2 * FILE_BYTES),
    "shortcut": b"L\0\0\0\x01\x14\x02\0\0\0\0\0\xc0",
    "Scratch": zipped({"project.json": "{}"}),
    "zip": zipped({"bot.py": CODE}),
    "not text": bytes(range(256)),
    "web page": b"<html><body>Please sign in</body></html>",
    "Word document": HOLDING_CODE["Word"][:-30],
}


@pytest.mark.parametrize("kind", HOLDING_CODE)
def test_a_document_is_named_and_its_code_is_offered(kind):
    problem = refusal(HOLDING_CODE[kind])
    assert kind in problem.message
    assert problem.fix.text == CODE


@pytest.mark.parametrize("kind", WITHOUT_CODE)
def test_other_files_are_named(kind):
    problem = refusal(WITHOUT_CODE[kind])
    assert kind in problem.message
    assert problem.fix is None


def test_compiled_python_is_named(tmp_path):
    (tmp_path / "bot.py").write_text("x = 1\n")
    py_compile.compile(tmp_path / "bot.py", tmp_path / "bot.pyc")
    assert ".pyc" in refusal((tmp_path / "bot.pyc").read_bytes()).message


@given(st.sampled_from([b"", *HOLDING_CODE.values()]), st.integers(0, 400), st.binary(max_size=9))
def test_damaged_files_give_clean_text_or_a_message(whole, at, damage):
    try:
        text = decode(whole[:at] + damage + whole[at + len(damage) :])
    except ProblemError as error:
        assert error.problem.message
    else:
        assert b"\r" not in text.encode()


@pytest.mark.parametrize(("page", "word"), [(1250, "Współpraca"), (932, "じゃんけん")])
def test_rich_text_is_read_in_the_code_page_that_it_names(page, word):
    escaped = "".join(f"\\'{byte:02x}" for byte in word.encode(f"cp{page}"))
    assert from_rtf(rf"{{\rtf1\ansi\ansicpg{page} # {escaped}\par}}") == f"# {word}\n"
