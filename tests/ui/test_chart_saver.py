import errno
import os

import pytest
from PySide6.QtWidgets import QFileDialog

from desktop_app.workspace import csv_writer


@pytest.fixture
def save(student, monkeypatch):
    student.click(student.window.home.cards["rps"])
    student.seat("You", "Always rock")
    student.play_rps("PPS")

    def save(words, file):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(file), ""))
        student.pick(student.page.match_view.chart.save, words)

    return save


def test_the_numbers_suit_a_french_spreadsheet(save, tmp_path, monkeypatch):
    monkeypatch.setattr(csv_writer, "local_separators", lambda: (";", ","))
    save("As numbers", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[3].startswith("3;-1;1;0,6667;")


@pytest.mark.parametrize(("words", "name"), [("As numbers", "a.csv"), ("As a picture", "a.png")])
def test_a_full_disk_leaves_the_earlier_file_whole(student, save, tmp_path, words, name):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    file = tmp_path / "charts" / name
    file.parent.mkdir()
    file.write_bytes(b"last week's")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        save(words, file)
    student.sees("The chart could not be saved. | The disk is full.")
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], b"last week's")
