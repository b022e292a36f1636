from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from desktop_app.ui.scroller import DEEPEST, Scroller


class Fickle(QWidget):
    """Whichever height it is given, it wants the other."""

    resizes = 0

    def minimumSizeHint(self):
        return QSize(50, 600 if self.height() == 500 else 500)

    def resizeEvent(self, event):
        self.resizes += 1


def test_content_that_never_settles_is_resized_only_a_few_times(qtbot):
    area, content = Scroller(), Fickle()
    qtbot.addWidget(area)
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.resize(200, 200)
    area.show()
    content.resizes = 0
    area.resize(210, 200)
    assert 0 < content.resizes < 10 * DEEPEST
