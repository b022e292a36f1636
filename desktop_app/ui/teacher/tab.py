"""The Class tab, which goes from the hand-ins to the study, or the league and its replays."""

from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_app.catalogue import Entry
from desktop_app.classroom.settings import load_settings
from desktop_app.match.tournament.model import Meeting, Tournament
from desktop_app.ui.controls import row, scrolling
from desktop_app.ui.storage import Storage
from desktop_app.ui.teacher.collect import CollectView
from desktop_app.ui.teacher.projector import TournamentView
from desktop_app.ui.teacher.replay import ReplayView
from desktop_app.ui.teacher.study import StudyView


class ClassTab(QWidget):
    def __init__(self, storage: Storage) -> None:
        super().__init__()
        settings = load_settings()
        self.switches = QWidget()  # It has nothing for the top bar.
        self.collect = CollectView(storage, settings)
        self.projector = TournamentView(storage, settings.limits)
        self.replay: ReplayView | None = None
        self.studies: dict[str, StudyView] = {}  # By game, once opened.
        self._storage = storage
        self._stack = QStackedWidget()
        self._collect_area = scrolling(self.collect)
        self._stack.addWidget(self._collect_area)
        self._stack.addWidget(self.projector)
        self.setLayout(row(self._stack, margin=12))
        self.setFocusProxy(self.collect)
        self.collect.started.connect(self.projector.play)
        self.collect.saved_chosen.connect(self._open_saved)
        self.collect.results_wanted.connect(self._show_league)
        self.collect.study_wanted.connect(self._show_study)
        self.projector.begun.connect(self._show_league)
        self.projector.closed.connect(self._show_hand_ins)
        self.projector.replay_wanted.connect(self._show_replay)

    def shut(self) -> None:
        self._drop_replay()
        self.collect.shut()
        self.projector.shut()
        for study in self.studies.values():
            study.shut()

    def _open_saved(self, file: Path) -> None:
        if complaint := self.projector.open_saved(file):
            self.collect.complain(complaint)

    def _show_hand_ins(self) -> None:
        self.collect.results.setVisible(self.projector.tournament is not None)
        self._go_to(self._collect_area, self.collect)

    def _show_study(self, entry: Entry) -> None:
        if entry.id not in self.studies:
            self.studies[entry.id] = StudyView(entry, self.collect.inbox, self._storage)
            self.studies[entry.id].closed.connect(self._show_hand_ins)
            self._stack.addWidget(self.studies[entry.id])
        self._go_to(self.studies[entry.id], self.studies[entry.id])

    def _show_league(self) -> None:
        self._go_to(self.projector, self.projector)
        self._drop_replay()

    def _show_replay(self, tournament: Tournament, meetings: list[Meeting]) -> None:
        self.replay = ReplayView(tournament, meetings)
        self.replay.closed.connect(self._show_league)
        self._stack.addWidget(self.replay)
        self._go_to(self.replay, self.replay)

    def _go_to(self, page: QWidget, focus: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(focus)
        self.setFocus()

    def _drop_replay(self) -> None:
        if self.replay is not None:
            self.replay.shut()
            self._stack.removeWidget(self.replay)
            self.replay.deleteLater()
            self.replay = None
