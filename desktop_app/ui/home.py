"""Home: an invitation, and the shelves of games."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from desktop_app.catalogue import GAMES, Entry
from desktop_app.ui.controls import STRETCH, Button, column, frame, label, row
from desktop_app.ui.drawing import Picture
from desktop_app.words import later, tr

SHELVES = {
    "habits": (later("Habits"), later("Machines that learn how you play"), "orange"),
    "perfect": (later("Perfect play"), later("Rules, search and learning"), "blue"),
    "chance": (later("Chance"), later("Averaging over the dice"), "green"),
    "secrets": (later("Secrets"), later("Bluffs, mixes and cheats"), "accent"),
}
STEPS = (
    ("rock", later("1. Play"), later("Pick a game and take on the computer.")),
    ("table", later("2. See why"), later("It shows you how it chose every move.")),
    ("code", later("3. Outwit it"), later("Press Code, write a bot, and send it in with F5.")),
)


class GameCard(Button):
    def __init__(self, entry: Entry, colour: str, home: "Home") -> None:
        super().__init__("", partial(home.chosen.emit, entry.id), "card")
        self.setAccessibleName(f"{tr(entry.title)}: {tr(entry.tagline)}")
        self._row = _pictured(entry.picture, colour, tr(entry.title), tr(entry.tagline))
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()


def _pictured(picture: str, colour: str, heading: str, words: str) -> QLayout:
    text = column(label(heading, "heading"), label(words, "small", wrap=True), gap=3)
    text.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    layout = row(Picture(picture, colour, 68, f"{colour}_wash"), text, gap=12, margin=12)
    layout.setStretch(1, 1)
    return layout


class Home(QScrollArea):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[str, GameCard] = {}
        self.play_now = Button(tr("Play now"), partial(self.chosen.emit, "rps"), "hero")
        content = QWidget()
        content.setLayout(
            column(self._invitation(), self._shelves(), self._steps(), STRETCH, gap=20, margin=16)
        )
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.play_now)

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
            cards = {e.id: GameCard(e, colour, self) for e in GAMES.values() if e.shelf == shelf}
            if cards:
                heading = column(label(tr(title), "title"), label(tr(about), "muted"), gap=1)
                stack = column(heading, *cards.values(), gap=10)
                stack.setAlignment(Qt.AlignmentFlag.AlignTop)
                shelves.addLayout(stack, 1)
                self.cards |= cards
        return shelves

    def _steps(self) -> QLayout:
        steps = row(gap=14)
        for picture, heading, words in STEPS:
            steps.addLayout(_pictured(picture, "accent", tr(heading), tr(words)), 1)
        return column(label(tr("How it works"), "title"), steps, gap=0)
