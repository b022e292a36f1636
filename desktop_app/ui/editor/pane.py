"""The card in which a student writes, runs and mends a game's bots."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QTextCursor, QTextDocument

from desktop_app.bundled import STUDENT_LIB
from desktop_app.classroom.history import Reason
from desktop_app.classroom.saving import load
from desktop_app.runner.terms import Limits, Problem, ProblemError, Signature, Source
from desktop_app.ui.controls import MenuButton, Offer, shortcut
from desktop_app.ui.editor.advice import Advice, Findings, Message, doubt_of
from desktop_app.ui.editor.desk import Desk
from desktop_app.ui.editor.file_menu import FileMenu
from desktop_app.ui.editor.file_news import FileNews
from desktop_app.ui.editor.open_file import OpenFile
from desktop_app.ui.editor.pane_layout import PaneLayout
from desktop_app.ui.editor.versions import Versions
from desktop_app.ui.storage import Storage
from desktop_app.words import tr

PAUSE_MS = 600


class CodePane(PaneLayout):
    use_requested = Signal(object, bool)  # The Source; True if asked for, False if from Live.
    changed_outside = Signal(object)  # The Source, which the editor has already taken.
    renamed = Signal(str, str)  # The old and new `Source.name`.

    def __init__(
        self,
        storage: Storage,
        game: str,
        signature: Signature,
        modules: Sequence[str],
        limits: Limits,
    ) -> None:
        super().__init__()
        self._storage = storage
        self._signature = signature
        self._limits = limits
        self._desk = Desk(storage, game, self.editor.new_document)
        self._versions = Versions(storage)
        self._modules: dict[str, QTextDocument] = {}
        self._playing: Collection[str] = ()
        self._findings: Findings | None = None
        self._typing: int | None = None  # The line of the last edit, while the cursor stays on it.
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.file_menu = FileMenu(self, self._desk, game, signature, modules)
        self.advice = Advice(self._text_now)
        self.news = FileNews()
        file_button = MenuButton("", self.file_menu.fill)
        self.arrange(file_button, self.file_menu.name_bar, self.news, self.advice)
        self.live_switch.setChecked(storage.recall("live", False))
        self._desk.news.connect(self.news.tell)
        self._desk.start()
        self._listen()
        self._show(self._desk.front)

    def _listen(self) -> None:
        shortcut(self, ("Ctrl+F",), partial(self.editor.find_asked.emit, False))
        self._pause.timeout.connect(self._paused)
        self._desk.edited.connect(self._edited)
        self._desk.state_changed.connect(self._show_saving)
        self._desk.changed_outside.connect(self._taken)
        self._desk.renamed.connect(self._follow_rename)
        self._storage.trouble_changed.connect(self._show_saving)
        self.file_menu.chosen.connect(self._chosen)
        self.file_menu.started.connect(self._go_to_end)
        self.file_menu.module_chosen.connect(self._read_module)
        self.file_menu.refused.connect(self._refused)
        self.file_menu.name_bar.closed.connect(self.focus_editor)
        self.editor.cursorPositionChanged.connect(self._cursor_moved)
        self.advice.fix_chosen.connect(self._apply_fix)
        self.history_button.clicked.connect(self._show_history)
        self.history_view.closed.connect(self._back_to_code)
        self.history_view.restore_requested.connect(self._restore)
        self.back_button.clicked.connect(self._back_to_code)
        self.run_button.clicked.connect(self._run_or_stop)
        self.use_button.clicked.connect(self.use)
        self.live_switch.toggled.connect(self._switch_live)
        self.console.running_changed.connect(self.show_running)
        self.console.ended.connect(self._run_ended)

    def source(self) -> Source:
        return self._desk.front.source

    def source_of(self, name: str) -> Source | None:
        """A file's text as the editor has it; None if it cannot be opened."""
        try:
            return self._desk.open(Path(name)).source
        except (OSError, ProblemError):
            return None

    def files(self) -> list[Path]:
        return self._desk.paths()

    def open_file(self, path: Path) -> bool:
        return self.file_menu.open(path)

    def watch(self, names: Collection[str]) -> None:
        self._playing = names
        self._desk.watch(names)

    def last_working(self, name: str) -> Source | None:
        return self._versions.last_working(name)

    def mark_working(self, source: Source) -> None:
        self._versions.mark_working(source)

    def mark_failed(self, source: Source) -> None:
        self._versions.mark_failed(source)

    def use(self) -> None:
        self._show(self._desk.front)
        self._request(asked=True)

    def run(self) -> None:
        self._show(self._desk.front)
        if self.advice.message and self.advice.message.again == self.run:
            self.clear_status()
        self._desk.sync()
        self.console.run(self.source(), self._limits)

    def show_problem(
        self, source: Source, problem: Problem, detail: str, offers: Sequence[Offer] = ()
    ) -> None:
        self._report(Message("bad", source, problem, detail, offers, self.use))

    def show_status(self, headline: str, detail: str = "", offers: Sequence[Offer] = ()) -> None:
        self._say(Message("info", self.source(), Problem(headline), detail, offers))

    def clear_status(self) -> None:
        self._say(None)

    def add_printed(self, label: str, lines: Sequence[str]) -> None:
        self.console.add_printed(label, lines)

    def clear_printed(self) -> None:
        self.console.clear()

    def focus_editor(self) -> None:
        editing = self.pages.currentWidget() is self.editing
        (self.editor if editing else self.history_view.versions).setFocus()

    def save_now(self) -> None:
        self._desk.save_now()

    def shut(self) -> None:
        self.console.stop()
        self._desk.shut()
        self._pause.stop()
        self._storage.flush()

    def _show(self, file: OpenFile) -> None:
        if file is not self._desk.front:
            self.file_menu.name_bar.dismiss()
        self._desk.bring_forward(file)
        self._show_document(file.document, file.path, read_only=False)
        self._check()

    def _show_document(self, document: QTextDocument, path: Path, read_only: bool) -> None:
        if document is not self.editor.document():
            self._typing = None
        self.editor.show_document(document)
        if read_only != self.editor.isReadOnly():
            self.editor.setReadOnly(read_only)
        self.pages.setCurrentWidget(self.editing)
        self.history_button.setVisible(not read_only)
        self.back_button.setVisible(read_only)
        self.live_switch.setVisible(not read_only)
        self.show_name(path)
        self._show_saving()

    def _show_saving(self) -> None:
        file = self._desk.front
        if self.editor.isReadOnly():
            self.saved_label.setText(tr("This file is only for reading."))
        elif file.trouble or (self._storage.trouble and not file.is_saved):
            self.saved_label.setText(tr("Not saved"))
        elif file.is_saved and file.source.name in self._playing and file.offered != file.text:
            self.saved_label.setText(tr("Saved. F5 sends in the change."))
        else:
            self.saved_label.setText(tr("Saved") if file.is_saved else tr("Saving…"))
        self.news.follow(file, (tr("Save it under another name"), self.file_menu.ask_save_as))

    def _chosen(self, file: OpenFile) -> None:
        self.news.drop_refusal()
        self._show(file)
        self._say(self.advice.message)
        self.focus_editor()

    def _go_to_end(self) -> None:
        self.editor.moveCursor(QTextCursor.MoveOperation.End)
        self._typing = self.editor.blockCount()

    def _refused(self, headline: str, cause: str, offers: Sequence[Offer]) -> None:
        self._show(self._desk.front)
        self.news.refuse(headline, cause, offers)

    def _back_to_code(self) -> None:
        self._show(self._desk.front)
        self.focus_editor()

    def _read_module(self, module: str) -> None:
        path = STUDENT_LIB / f"{module}.py"
        if module not in self._modules:
            self._modules[module] = self.editor.new_document(load(path).text)
        self._show_document(self._modules[module], path, read_only=True)
        self._advise()
        self.focus_editor()

    def _show_history(self) -> None:
        self.save_now()
        history = self._desk.history(self._desk.front.path)
        self.history_view.show_versions(history.texts() if self._storage.answering else ())
        self.pages.setCurrentWidget(self.history_view)
        self.focus_editor()

    def _restore(self, text: str) -> None:
        self._versions.keep(self.source(), Reason.RESTORE)
        self._back_to_code()
        self._replace(text)

    def _replace(self, text: str) -> None:
        self.editor.replace_text(text)
        self._typing = None
        self._check()

    def _edited(self) -> None:
        self._typing = self.editor.textCursor().blockNumber() + 1
        self._pause.start()
        self.editor.mark_problem(None)
        self.advice.refresh(self.source().name)

    def _cursor_moved(self) -> None:
        line = self.editor.textCursor().blockNumber() + 1
        if self._typing not in (None, line):
            self._typing = None
            if not self._pause.isActive():
                self._advise()

    def _paused(self) -> None:
        self._check()
        file = self._desk.front
        if self.live_switch.isChecked() and file.text != file.offered and not doubt_of(file.text):
            self._request(asked=False)

    def _request(self, asked: bool) -> None:
        self._desk.front.offered = self._desk.front.text
        self.clear_status()
        self._show_saving()
        self.use_requested.emit(self.source(), asked)
        self._desk.sync()

    def _switch_live(self, on: bool) -> None:
        self._storage.remember("live", on)
        self._paused()

    def _taken(self, file: OpenFile) -> None:
        file.offered = file.text
        if file is self._desk.front:
            self._typing = None
            self.editor.mark_problem(None)
        self._check()
        self.changed_outside.emit(file.source)

    def _follow_rename(self, old: str, new: str) -> None:
        self._versions.follow_rename(old, new)
        if (message := self.advice.message) and message.source.name == old:
            self.advice.message = replace(message, source=Source(new, message.source.text))
        if not self.editor.isReadOnly():
            self.show_name(self._desk.front.path)
        self._check()
        self.renamed.emit(old, new)

    def _check(self) -> None:
        """Find the hints once this turn of the event loop is over, so that F5 never waits."""
        self._advise()
        QTimer.singleShot(0, self, self._find_hints)

    def _find_hints(self) -> None:
        if self._findings is None or self._findings.source != self.source():
            self._findings = Findings.of(self.source(), self._signature)
            self._advise()

    def _advise(self) -> None:
        source, editing = self.source(), not self.editor.isReadOnly()
        found = self._findings
        if found and found.source == source and editing:
            found = found.apart_from(self._typing)
            self.editor.set_hints(found.hints)
            self.advice.hint = Message("info", source, found.serious) if found.serious else None
        elif not (found and found.source.name == source.name and editing):
            self.advice.hint = None
        self.advice.refresh(source.name if editing else "")

    def _say(self, message: Message | None) -> None:
        self.advice.message = message
        here = message and message.source == self.source() and not self.editor.isReadOnly()
        self.editor.mark_problem(message.problem if message and here else None)
        self._advise()

    def _report(self, message: Message) -> None:
        """Keys in mid-flight must not land in another file, so typing holds the switch back."""
        with suppress(OSError, ProblemError):
            file = self._desk.open(Path(message.source.name))
            if not (self._typing and self._pause.isActive() and self.editor.hasFocus()):
                self._show(file)
        self._say(message)

    def _text_now(self, name: str) -> str | None:
        file = self._desk.find(Path(name))
        return file.text if file else None

    def _apply_fix(self, message: Message) -> None:
        file, fix = self._desk.find(Path(message.source.name)), message.problem.fix
        if file and fix and self.advice.is_fresh(message):
            self._show(file)
            if message is self.advice.message:
                self.clear_status()
            self._replace(fix.text)
            self.focus_editor()
            if message.again:
                message.again()

    def _run_or_stop(self) -> None:
        if self.console.running:
            self.console.stop()
        else:
            self.run()

    def _run_ended(self, source: Source, problem: Problem | None) -> None:
        if problem:
            self._report(Message("bad", source, problem, again=self.run))
