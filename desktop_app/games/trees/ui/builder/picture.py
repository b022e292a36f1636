"""Whole trees as one PNG, whatever part of them is on the screen."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QPoint, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from desktop_app.games.trees.ui.builder.canvas import BuildCanvas
from desktop_app.ui.theme import theme

SHARPNESS = 2
WIDEST = 4000  # Before sharpening.


def _whole(canvas: BuildCanvas) -> BuildCanvas:
    """A hidden copy, which lasts until the next turn of the event loop."""
    copy = BuildCanvas()
    copy.setParent(canvas, Qt.WindowType.Window)
    copy.deleteLater()
    copy.ringed = False
    copy.title, copy.faults, copy.marks = canvas.title, canvas.faults, canvas.marks
    copy.show_root(canvas.nodes[()])
    copy.show_values(canvas.values)
    copy.light(canvas.lit)
    places = [node.x for node in copy.tree.places.values()]
    width = theme.px((max(places) - min(places) + 2) * copy.pitch[0])
    copy.resize(min(width, WIDEST), min(theme.px(len(copy.tree.rows) * copy.pitch[1]), WIDEST))
    copy.fit(whole=True)
    copy.steered = True
    return copy


def png_of(canvases: Sequence[BuildCanvas]) -> bytes:
    copies = [_whole(canvas) for canvas in canvases]
    size = QSize(sum(each.width() for each in copies), max(each.height() for each in copies))
    image = QImage(size * SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(SHARPNESS)
    image.fill(QColor(theme.colours.sunken))
    with QPainter(image) as painter:
        left = 0
        for copy in copies:
            copy.render(painter, QPoint(left, 0), renderFlags=QWidget.RenderFlag.DrawChildren)
            left += copy.width()
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
