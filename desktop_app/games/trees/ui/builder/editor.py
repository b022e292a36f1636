"""The controls that change the chosen node."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.translation import later, tr
from desktop_app.games.trees.rules import KINDS, Kind, Node, Path, node_at
from desktop_app.games.trees.ui import canvas
from desktop_app.games.trees.ui.builder import edits
from desktop_app.games.trees.ui.builder.typed import exact_text, read_odds, read_value
from desktop_app.ui.controls import STRETCH, column, label, row
from desktop_app.ui.field import LONGEST, Field
from desktop_app.ui.panels.chip import Chip, Tool, check_only

HINTS = {
    "max": later("Max picks the biggest number (K changes the kind)"),
    "min": later("Min picks the smallest number (K changes the kind)"),
    "chance": later("Luck picks, like a die (K changes the kind)"),
    "leaf": later("The game ends, with a score for Max (K changes the kind)"),
}


class NodeEditor(QWidget):
    edited = Signal(object, object, object)  # The new tree, the node to choose, and the gesture.
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._root: Node = edits.BLANK
        self._path: Path = ()
        self._before = edits.BLANK  # The node as it was before the typing began.
        self._typing = False
        self._gesture = object()
        self.kinds = {
            kind: Chip(tr(canvas.KINDS[kind]), partial(self.make, kind), tr(HINTS[kind]))
            for kind in KINDS
        }
        self.add = Tool(tr("+ Add a branch"), self._add, tr("Grow a branch from this node (A)"))
        self.delete = Tool(tr("Delete"), self._delete, tr("Remove it and all below it (Delete)"))
        self.share = Tool(tr("Share equally"), self._share, tr("Make its branches equally likely"))
        self.fields = {
            "label": Field(tr("Label")),
            "value": Field(tr("Value")),
            "odds": Field(tr("Probability")),
        }
        readers: dict[str, Callable[[str], Any]] = {
            "label": lambda text: " ".join(text.split()),
            "value": read_value,
            "odds": read_odds,
        }
        for name, field in self.fields.items():
            field.textEdited.connect(partial(self._typed, name, readers[name]))
            field.done.connect(self.done)
        self.problem = label(kind="strong", wrap=True)
        self.buttons = column(
            row(*self.kinds.values(), STRETCH, gap=3),
            row(self.add, self.delete, self.share, STRETCH, gap=3),
            gap=6,
        )
        boxes = row(*(column(each.caption, each, gap=1) for each in self.fields.values()), gap=6)
        self.setLayout(column(self.buttons, boxes, self.problem, gap=6))

    def show_node(self, root: Node, path: Path) -> None:
        self._root, self._path, node = root, path, node_at(root, path)
        if self._typing:
            return
        self._before, self._gesture = node, object()
        check_only(self.kinds, node.kind)
        self.delete.setVisible(bool(path))
        self.share.setVisible(node.kind == "chance")
        by_luck = bool(path) and node_at(root, path[:-1]).kind == "chance"
        texts = {
            "label": node.label,
            "value": exact_text(node.value) if node.kind == "leaf" else None,
            "odds": exact_text(node.odds) if by_luck else None,
        }
        for name, text in texts.items():
            field = self.fields[name]
            field.setMaxLength(max(LONGEST, len(text or "")))
            field.setText(text or "")
            field.setVisible(text is not None)
            field.caption.setVisible(text is not None)
        self.problem.hide()

    def press(self, key: str) -> None:
        """A letter or a digit typed on the tree."""
        if key == "A":
            self._add()
        elif key == "K":
            self.make(KINDS[(KINDS.index(self._before.kind) + 1) % len(KINDS)])
        elif name := {"L": "label", "V": "value", "P": "odds"}.get(key):
            self.type_in(name)
        elif key.isdecimal():
            self.begin_value(key)

    def begin_value(self, text: str) -> None:
        if self.type_in("value"):
            self.fields["value"].insert(text)

    def type_in(self, name: str) -> bool:
        if usable := self.fields[name].isVisible():
            self.show_node(self._root, self._path)
            self.fields[name].setFocus()
            self.fields[name].selectAll()
        return usable

    def make(self, kind: Kind) -> None:
        self.edited.emit(edits.with_kind(self._root, self._path, kind), self._path, None)

    def _add(self) -> None:
        self.edited.emit(edits.with_branch(self._root, self._path), self._path, None)

    def _delete(self) -> None:
        if self._path:
            self.edited.emit(edits.without(self._root, self._path), self._path[:-1], None)

    def _share(self) -> None:
        self.edited.emit(edits.shared_equally(self._root, self._path), self._path, None)

    def _typed(self, name: str, read: Callable[[str], Any], text: str) -> None:
        """The tree follows each key. While the text makes no sense, the old number stands."""
        try:
            value, problem = read(text), ""
        except ValueError as error:
            value, problem = getattr(self._before, name), str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._typing = True
        root = edits.changed(self._root, self._path, **{name: value})
        self.edited.emit(root, self._path, (self._gesture, name))
        self._typing = False
