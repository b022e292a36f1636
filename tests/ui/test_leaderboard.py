from PySide6.QtGui import QColor

from desktop_app.solve.intervals import Interval
from desktop_app.ui.teacher.leaderboard import Leaderboard, Placing
from desktop_app.ui.theme import theme


def test_a_whisker_has_a_cap_only_where_its_interval_ends(qtbot):
    qtbot.addWidget(board := Leaderboard())
    board.resize(1300, 300)
    board.show()
    board.show_places(
        [
            Placing(0, "Student", False, "1", 0.0, 0.5, Interval(-0.5, 0.5)),
            Placing(1, "House", True, "2", -0.55, 0.35, Interval(-0.9, -0.2)),
        ]
    )
    qtbot.waitUntil(lambda: not board.sliding)

    def tallest_stroke_at_the_edge(row):
        image, edge = row.grab().toImage(), round(row.width() * 0.49)
        dark = QColor(theme.colours.text).lightness() + 80
        return max(
            sum(image.pixelColor(x, y).lightness() < dark for y in range(image.height()))
            for x in range(edge - 2, edge + 3)
        )

    whole, cut = map(tallest_stroke_at_the_edge, board.rows)
    assert cut < whole / 2
