"""Home: an invitation, the shelves of games, and the lessons."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from desktop_app.catalogue import GAMES, Entry
from desktop_app.ui.cards import Card, Stars, pictured
from desktop_app.ui.controls import STRETCH, Button, clear, column, frame, label, row
from desktop_app.ui.drawing import Picture
from desktop_app.ui.progress import Progress
from desktop_app.words import later, tr

if TYPE_CHECKING:
    from desktop_app.classroom.lessons.model import Lesson

SHELVES = {
    "habits": (later("Habits"), later("Machines that learn how you play"), "orange"),
    "perfect": (later("Perfect play"), later("Rules, search and learning"), "blue"),
    "chance": (later("Chance"), later("Averaging over the dice"), "green"),
    "secrets": (later("Secrets"), later("Bluffs, mixes and cheats"), "accent"),
}
STEPS = (
    ("rock", later("1. Play"), later("Pick a game and take on the computer.")),
    ("table", later("2. See why"), later("It shows you how it chose every move.")),
    ("code", later("3. Outwit it"), later("Build a bot from blocks or Python, and send it in.")),
)


class Home(QScrollArea):
    chosen = Signal(str)  # A game.
    lesson_chosen = Signal(object)
    shown = Signal()

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self.cards: dict[str, Card] = {}
        self.stars: dict[str, Stars] = {}
        self.lesson_cards: dict[str, Card] = {}
        self.play_now = Button(tr("Play now"), partial(self.chosen.emit, "rps"), "hero")
        self._lessons = QGridLayout()
        self._lessons.setSpacing(14)
        lessons = column(label(tr("Lessons"), "title"), self._lessons)
        parts = (self._invitation(), self._shelves(), lessons, self._steps())
        content = QWidget()
        content.setLayout(column(*parts, STRETCH, gap=18, margin=16))
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.play_now)

    def showEvent(self, event: QShowEvent) -> None:
        for game, stars in self.stars.items():
            stars.show_stars(self._progress.stars(game))
        self.shown.emit()

    def show_lessons(self, lessons: Sequence["Lesson"]) -> None:
        from desktop_app.ui.lesson.index import lesson_card

        clear(self._lessons)
        self.lesson_cards = {
            each.id: lesson_card(each, self._progress, partial(self.lesson_chosen.emit, each))
            for each in lessons
        }
        across = max(2, min(4, len(lessons)))
        for place, card in enumerate(self.lesson_cards.values()):
            self._lessons.addWidget(card, *divmod(place, across))
        for place in range(4):
            self._lessons.setColumnStretch(place, int(place < across))

    def _invitation(self) -> QWidget:
        question = label(tr("Can a computer guess your next move?"), "huge", wrap=True)
        promise = tr("Thirty rounds will tell. Then write a bot that beats it.")
        words = column(question, label(promise, "lead", wrap=True), gap=4)
        pictures = [Picture(name, "on_accent", 54) for name in ("rock", "paper", "scissors")]
        layout = row(words, *pictures, self.play_now, gap=20, margin=24)
        layout.setStretch(0, 1)
        layout.insertSpacing(4, 20)
        hero = frame("hero")
        hero.setLayout(layout)
        return hero

    def _shelves(self) -> QLayout:
        shelves = row(gap=14)
        for shelf, (title, about, colour) in SHELVES.items():
            if cards := [self._card(e, colour) for e in GAMES.values() if e.shelf == shelf]:
                heading = column(label(tr(title), "title"), label(tr(about), "muted"), gap=1)
                stack = column(heading, *cards, gap=10)
                stack.setAlignment(Qt.AlignmentFlag.AlignTop)
                shelves.addLayout(stack, 1)
        return shelves

    def _card(self, entry: Entry, colour: str) -> Card:
        title, tagline = tr(entry.title), tr(entry.tagline)
        self.stars[entry.id] = stars = Stars(colour)
        picture = Picture(entry.picture, colour, 68, f"{colour}_wash")
        content = pictured(picture, title, label(tagline, "small", wrap=True), stars)
        card = Card(f"{title}: {tagline}", content, partial(self.chosen.emit, entry.id))
        self.cards[entry.id] = card
        return card

    def _steps(self) -> QLayout:
        steps = row(gap=14)
        for name, heading, words in STEPS:
            picture = Picture(name, "accent", 56, "accent_wash")
            steps.addLayout(pictured(picture, tr(heading), label(tr(words), "small", wrap=True)), 1)
        return column(label(tr("How it works"), "title"), steps, gap=0)
