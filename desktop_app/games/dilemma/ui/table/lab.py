"""Edit a payoff table, and see what follows from it. It is the game that the page plays."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from desktop_app.core.payoff_table import PayoffTable, to_data
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files.python_lists import is_python
from desktop_app.games.dilemma.ready_tables import READY, ready_table
from desktop_app.games.dilemma.ui.findings.findings import FindingsView
from desktop_app.games.dilemma.ui.payoff_grid import game_of
from desktop_app.games.dilemma.ui.table import edits
from desktop_app.games.dilemma.ui.table.earlier_tables import EarlierTables
from desktop_app.games.dilemma.ui.table.editor import Editor
from desktop_app.games.dilemma.ui.table.files import Files
from desktop_app.ui.closing import save_on_close
from desktop_app.ui.controls import column, label, row
from desktop_app.ui.field import Field
from desktop_app.ui.labs.lab import Lab, LabContext, set_across
from desktop_app.ui.theme import theme
from desktop_app.ui.undo import undo_key

SIDE = 0.36  # Of the width.
VARY_MS = 400
QUIZ = "quiz "


def _is_one_cell(text: str) -> bool:
    return len(text.splitlines()) == 1 and "\t" not in text and not is_python(text)


class Side(QWidget):
    """Takes the height that is left, because the findings scroll by themselves."""

    def hasHeightForWidth(self) -> bool:
        return False


class TableLab(Lab):
    wide_from = 820

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self._game = game_of(
            self.model
        ).table  # The table that the page's match had when last seen.
        self._earlier = EarlierTables(self.storage)
        self.editor, self.findings = Editor(self._game), FindingsView()
        self.grid = self.editor.grid
        self.files = Files(self._earlier, lambda: self.table)
        self.title = Field(tr("The table's title"))
        self.title.setMaxLength(edits.LONGEST_NAME)
        self.title.setPlaceholderText(tr("Untitled"))
        self._placeholder = label(
            tr("The answers appear here once you have guessed."), "muted", wrap=True
        )
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.unplayable = label(kind="strong", wrap=True)
        self._vary = QTimer(self, singleShot=True, interval=VARY_MS)
        self._lay_out()
        self._connect()
        self._follow()

    def _lay_out(self) -> None:
        self._side = Side()
        self._side.setLayout(column(self.findings, self._placeholder))
        self._placeholder.hide()
        self._side.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        top = row(self.files, self.title, self.editor.quizzing)
        self._body = column(
            column(top, self.files.notice, self.unplayable, self.editor, gap=6),
            self._side,
            gap=10,
            margin=10,
        )
        self.setLayout(self._body)
        self.setFocusProxy(self.grid)

    def _connect(self) -> None:
        editor, findings = self.editor, self.findings
        editor.changed.connect(self._follow)
        editor.answers_hidden.connect(self._hide_answers)
        findings.struck.connect(editor.strike)
        findings.dominated.connect(editor.add_dominated)
        findings.pointed.connect(editor.point)
        self.files.opened.connect(self._open)
        self.title.done.connect(self.grid.setFocus)
        self.title.editingFinished.connect(self._retitle)
        self._vary.timeout.connect(self._make_it_the_game)
        self.model.restarted.connect(self._catch_up)
        self.storage.flushing.connect(self._save)
        self.exited.connect(self._exited)
        save_on_close(self, self._save)

    @property
    def table(self) -> PayoffTable:
        return self.editor.table

    def bring_up(self, name: str) -> None:
        """Open a ready table, after "quiz " with the quiz on. Other names change nothing."""
        if (key := name.removeprefix(QUIZ).strip()) in READY:
            self._replace(ready_table(key))
            self.editor.set_quiz(on=name.startswith(QUIZ))
            self._make_it_the_game()

    def _open(self, table: PayoffTable) -> None:
        self._replace(table)
        self.grid.setFocus()

    def _replace(self, table: PayoffTable) -> None:
        self._finish_typing()
        kept = table != self.table and self._earlier.keep(self.table)
        self.files.notice.hide()
        self.editor.change(table)
        self.grid.go_to((0, 0))
        if kept:
            self.editor.hint(tr("Your last table is kept: use Undo, or find it under Open."))

    def _finish_typing(self) -> None:
        self.editor.finish_typing()
        self._retitle()

    def _retitle(self) -> None:
        if self.title.isModified():
            self.title.setModified(False)
            self.editor.change(replace(self.table, title=self.title.text().strip()))

    def _follow(self) -> None:
        if not self.title.isModified():
            self.title.setText(self.table.title)
            self.title.setCursorPosition(0)
        self.files.notice.hide()
        self.unplayable.hide()
        self.findings.show_table(self.table)
        self._vary.start()

    def _hide_answers(self, hidden: bool) -> None:
        self.findings.setVisible(not hidden)
        self._placeholder.setVisible(hidden)
        self._side.setVisible(self.wide or not hidden)

    def _catch_up(self) -> None:
        """Something else, such as a lesson, may have changed the page's table."""
        if (played := game_of(self.model).table) != self._game:
            self._game = played
            self._replace(played)

    def _make_it_the_game(self) -> bool:
        self._vary.stop()
        if self.table == self._game:
            return False
        before, self._game, focused = self._game, self.table, self.window().focusWidget()
        try:
            self.model.vary(to_data(self.table))
        except ValueError as error:
            self._game = before
            message = tr("{why} Play and Pictures still use the table before this one.")
            self.unplayable.setText(message.format(why=error))
            self.unplayable.show()
            return False
        if focused is not None and focused.isVisible():  # A new match takes it from the code.
            focused.setFocus()
        return True

    def _save(self) -> None:
        """The match's autosave hears `flushing` first, so a changed match needs it sent again."""
        self._finish_typing()
        if self._make_it_the_game():
            self.storage.flushing.emit()
        elif self.table != self._game:  # It cannot be played, so no match holds it.
            self._earlier.keep(self.table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        clipboard = QApplication.clipboard()
        if (back := undo_key(event)) is not None:
            self.editor.travel(back=back)
        elif event.matches(QKeySequence.StandardKey.Copy):
            clipboard.setText(edits.text_at(self.table, self.grid.spot))
        elif not event.matches(QKeySequence.StandardKey.Paste):
            super().keyPressEvent(event)
        elif _is_one_cell(text := clipboard.text().strip()):
            self.editor.type_in(text)
        else:
            self.files.paste()

    def arrange(self) -> None:
        set_across(self._body, self.wide)
        self._side.setMinimumHeight(theme.px(160))
        self._body.setStretch(0, round(100 * (1 - SIDE)))
        self._body.setStretch(1, round(100 * SIDE))
        self._hide_answers(self.editor.guessing)

    def _exited(self) -> None:
        """Play and the pictures must find the newest table."""
        self._finish_typing()
        self._make_it_the_game()
