"""No size of window makes a scroll area resize its content for ever."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop_app.games.tic_tac_toe.ui.minimax import MinimaxView
from desktop_app.lessons.model import Figure, Figures
from desktop_app.ui.controls import STRETCH, column, label, scrolling
from desktop_app.ui.lesson.prose import figures_view
from tests.ui.resizing import ResizeCounter, area_round, endless_sizes
from tests.ui.student import settle


class Square(QWidget):
    def resizeEvent(self, event):
        self.setMinimumHeight(self.width())


def plain(content):
    area = QScrollArea(widgetResizable=True)
    area.setWidget(content)
    return area


def nested(content, depth):
    """From deeper down, a change of size takes more turns of the event loop to be heard."""
    for _ in range(depth):
        content, inner = QWidget(), content
        content.setLayout(column(label("Some words", wrap=True), inner, STRETCH))
    return content


@pytest.fixture
def shown(qtbot):
    def show(area):
        qtbot.addWidget(area)
        area.show()
        return area

    return show


@pytest.mark.parametrize("depth", [0, 1, 3])
def test_content_that_fits_only_beside_the_bar_comes_to_rest(shown, depth):
    widths = range(200, 300)
    assert endless_sizes(shown(plain(nested(Square(), depth))), widths)
    assert not endless_sizes(shown(scrolling(nested(Square(), depth))), widths)


def test_the_bars_room_is_given_back_at_another_size(shown):
    area = shown(scrolling(Square()))
    counter = ResizeCounter(area)
    assert counter.settles(300, 100)
    assert area.verticalScrollBar().isEnabled()
    assert counter.settles(300, 295)
    assert area.widget().size() == area.viewport().size() != QSize(300, 295)
    assert not area.verticalScrollBar().isEnabled()
    assert counter.settles(300, 400)
    assert area.widget().size() == QSize(300, 400)


def test_the_minimax_tree_asks_for_one_height_at_every_width(student, shown):
    view = MinimaxView(student.window.open_game("tic-tac-toe").model)
    area = shown(plain(view))
    view.refresh()
    view.tree.levels[1][0].click()
    assert not endless_sizes(area, range(330, 720))
    assert all(view.tree.rect().contains(each.geometry()) for each in view.tree.levels[-1])


@pytest.mark.parametrize("abreast", [1, 2])
def test_a_lessons_picture_asks_for_one_height_at_every_width(shown, tmp_path, abreast):
    QImage(900, 600, QImage.Format.Format_Mono).save(str(file := tmp_path / "wide.png"))
    figures = Figures((Figure(source=file, about="A wide picture"),) * abreast)
    assert not endless_sizes(shown(plain(nested(figures_view(figures), 1))), range(200, 400))


@pytest.mark.parametrize(
    ("game", "lab"), [("tic-tac-toe", "training"), ("connect-four", "pruning"), ("nil", "exploit")]
)
def test_a_lab_that_leaves_parts_out_when_narrow_comes_to_rest(student, game, lab):
    area = area_round(student.window.open_game(game).labs.open(lab))
    settle()
    assert not endless_sizes(area, range(700, 900))
