"""Builds block programs with the real mouse and keyboard, in any window that has a BlockEditor.

A spot is an address in the script, or a `Place` for a loose block.
"""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.blocks.editing import SCRIPT, Place, stacks

LEFT = Qt.MouseButton.LeftButton
GRIP = QPointF(5, 11)  # From a block's top left: on the block itself, and clear of its slots.


def place_of(spot):
    return spot if isinstance(spot, Place) else Place(SCRIPT, spot)


class Builder:
    def __init__(self, editor):
        self.editor, self.canvas, self.palette = editor, editor.canvas, editor.block_palette

    def _mouse(self, act, point, *button):
        """Through the window, so that Qt routes it as it would a real mouse."""
        window = self.editor.window()
        keys = (Qt.KeyboardModifier.NoModifier,) if button else ()
        act(window.windowHandle(), *button, *keys, window.mapFromGlobal(point))
        QApplication.processEvents()

    def click(self, point):
        self._mouse(QTest.mouseClick, point, LEFT)

    def hold(self, point):
        self._mouse(QTest.mousePress, point, LEFT)
        self.carry(point + QPoint(14, 0))

    def carry(self, point):
        self._mouse(QTest.mouseMove, point)

    def release(self, point):
        self.carry(point)
        self._mouse(QTest.mouseRelease, point, LEFT)

    def drag(self, start, end):
        self.hold(start)
        self.carry((start + end) / 2)
        self.release(end)

    def right_click(self, point):
        viewport = QApplication.widgetAt(point)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(
            viewport, QContextMenuEvent(reason, viewport.mapFromGlobal(point), point)
        )

    def _entry(self, kind, variable=None):
        entries = self.palette.entries
        return next(e for e in entries if e.block.kind == kind and variable in (None, e.variable))

    def in_palette(self, kind, variable=None):
        """Scroll to a block of the palette, and give a point of the screen to hold it by."""
        area = self._entry(kind, variable).area
        self.palette.reveal(area)
        return self.palette.to_screen(area.topLeft() + GRIP)

    def on_canvas(self, spot, *, gap=False):
        """Scroll to a block, slot or gap, and give the point at which a block there is held."""
        place = place_of(spot)._replace(gap=gap)
        area = self.canvas.draft.layout.area_of(place)
        self.canvas.reveal(area)
        if place.is_slot:
            return self.canvas.to_screen(QPointF(area.left() + 1.5, area.center().y()))
        return self.canvas.to_screen(area.topLeft() + GRIP)

    def add(self, kind, spot, variable=None):
        """Drag a block from the palette, so that it ends up at `spot`."""
        end = self.on_canvas(spot, gap=stacks(self._entry(kind, variable).block))
        self.drag(self.in_palette(kind, variable), end + QPoint(4, 0))

    def click_on(self, spot):
        self.click(self.on_canvas(spot) + QPoint(6, 0) * place_of(spot).is_slot)

    def fill(self, slot, text):
        self.click_on(slot)
        self.type(text + "\n")

    def choose(self, slot, words):
        self.click_on(slot)
        self.pick(words)

    def pick(self, words):
        """Click an item of the open menu."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text().split("\t")[0] == words)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self._reactivate()

    def _reactivate(self):
        """With no window manager, nothing hands the keyboard back when a menu closes."""
        if QApplication.activePopupWidget() is None:
            self.editor.activateWindow()
        QApplication.processEvents()

    def make_variable(self, name):
        button = self.editor.naming.button
        self.click(button.mapToGlobal(button.rect().center()))
        self.type(name + "\n")

    def _focused(self):
        return QApplication.activePopupWidget() or self.editor.window().focusWidget()

    def press(self, *keys):
        for each in keys:
            combination = QKeySequence(each)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self._reactivate()

    def type(self, text):
        for letter in text:
            QTest.keyClick(self._focused(), Qt.Key.Key_Return if letter == "\n" else letter)
        QApplication.processEvents()

    def compare(self, slot, variable, text):
        self.add("compare", slot)
        self.add("variable", (*slot, "slots", 0), variable)
        self.fill((*slot, "slots", 2), text)

    def say(self, address, text):
        self.add("say", address)
        self.fill((*address, "slots", 0), text)

    def build_judge(self):
        """From an empty canvas: ask two moves, and say who wins."""
        for number, name in enumerate(("one", "two")):
            self.make_variable(name)
            self.add("ask", (number,))
            self.fill((number, "slots", 0), f"Player {number + 1}?")
        self.add("if-else", (2,))
        same = (2, "slots", 0)
        self.add("compare", same)
        self.add("variable", (*same, "slots", 0), "one")
        self.add("variable", (*same, "slots", 2), "two")
        self.say((2, "bodies", 0, 0), "Draw")
        inner = (2, "bodies", 1, 0)
        self.add("if-else", inner)
        self.say((*inner, "bodies", 0, 0), "Player 1 wins")
        self.say((*inner, "bodies", 1, 0), "Player 2 wins")
        either = (*inner, "slots", 0)
        self.add("or", either)
        self.add("or", (*either, "slots", 1))
        wins = [(*either, "slots", 0)] + [(*either, "slots", 1, "slots", n) for n in (0, 1)]
        for slot, (winner, loser) in zip(wins, ("RS", "PR", "SP"), strict=True):
            self.add("and", slot)
            self.compare((*slot, "slots", 0), "one", winner)
            self.compare((*slot, "slots", 1), "two", loser)
