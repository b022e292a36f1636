"""Every scroll area of every page, lab, panel and lesson step, at every width."""

from PySide6.QtWidgets import QApplication, QScrollArea

from desktop_app.core.catalogue import GAMES
from desktop_app.ui.lesson.index import library_of
from desktop_app.ui.page.labs import PLAY
from desktop_app.ui.panels.views import ViewsPanel
from desktop_app.ui.theme import theme
from tests.ui.resizing import area_round, endless_sizes
from tests.ui.student import Student


def _on_show(within):
    return [area for area in within.findChildren(QScrollArea) if area.isVisible()]


def _screens(window):
    """Brings up each in turn, and gives its name and its scroll areas."""
    for key in window.home.tabs.keys:
        window.home.tabs.select(key)
        yield f"home: {key}", lambda: [window.home]
    for show in (window.open_class, window.ask_who, window.hand_in):
        show()
        yield show.__name__, lambda: _on_show(window)
    for game in GAMES:
        yield from _views(window.open_game(game), game)
        window.close_tab(game)
    for lesson in library_of(window.storage).lessons:
        for place, step in enumerate(lesson.steps):
            page = window.open_game(step.game)
            page.show_lesson(True)
            page.lesson.take_over(lesson, place, 0)
            yield f"{lesson.id}: step {place + 1}", lambda page=page: _on_show(page.lesson)
            page.show_lesson(False)


def _views(page, game):
    page.labs.play()
    yield f"{game}: page", lambda: [area_round(page.labs), area_round(page.match_view)]
    page.match_view.bring_up("why")
    for view in page.why._views if isinstance(page.why, ViewsPanel) else [None]:
        if view:
            page.why.show_view(view)
        yield f"{game}: why {view or ''}", lambda: _on_show(page.why)
    for lab in GAMES[game].labs:
        page.labs.open(lab)
        yield f"{game}: {lab}", lambda: _on_show(page.labs)
    page.labs.open(PLAY)
    for pane in ("code", "blocks"):
        page.editors.show_pane(pane)
        yield f"{game}: {pane}", lambda: _on_show(page.editors)
    page.editors.show_pane(None)


def run(zoom=100):
    """`zoom` is a percentage."""
    QApplication([])
    student, swept, endless = Student(), 0, 0
    theme.apply("light", zoom / 100)
    student.wait(0.2)
    student.window.setUpdatesEnabled(False)
    for name, areas in _screens(student.window):
        student.wait(0.05)
        for area in areas():
            swept += 1
            if sizes := endless_sizes(area, range(theme.px(200), theme.px(1300))):
                endless += 1
                print(
                    f"{name}: {type(area.widget()).__name__} never settles at {sizes}", flush=True
                )
    student.leave()
    print(f"{swept} scroll areas at zoom {zoom}%; {endless} can resize for ever")
    return swept and not endless
