"""Which nodes of the search tree are unfolded, and which part of it is in sight."""

from desktop_app.ui.labs.tree.controls import ViewTools
from desktop_app.ui.labs.tree.stepped_search import ROOT, Phase, Spot, above
from desktop_app.ui.labs.tree.view import SearchTreeView

BUSIEST = 36  # Nodes that the big picture unfolds.


class Framing:
    def __init__(self, view: SearchTreeView, tools: ViewTools) -> None:
        self._view, self._big = view, tools.big
        self._in_sight: set[Spot] = set()  # By hand, these stay unfolded whatever is picked.

    def favourite(self, depth: int, *, keep: bool) -> None:
        """Light the most visited line. `keep` leaves alone a view that the student has moved."""
        view, study = self._view, self._view.study
        study.lit = study.favourite(depth)
        if keep:
            view.refresh()
        elif self._big.isChecked():
            study.lit = study.favourite(study.search.size)
            view.tried_only, view.current = True, study.lit[:1]
            self.big_picture()
        else:
            view.show_path(study.lit)
            view.current = study.lit[:1]
            view.fit(view.current)
            view.reveal(study.lit)

    def big_picture(self) -> None:
        view, study = self._view, self._view.study
        view.unfolded = study.busiest(BUSIEST) | above(study.lit)
        view.refresh()
        view.fit(whole=True)

    def lit(self) -> None:
        view, spot = self._view, self._view.study.lit
        self._big.setChecked(False)
        view.show_path(spot)
        view.current = spot
        view.fit(spot)

    def phase(self) -> None:
        view, study = self._view, self._view.study
        self.lit()
        if study.phase is Phase.SELECT:
            view.unfolded.add(study.lit)
            view.refresh()
            view.fit(study.lit)

    def next_by_hand(self, busiest: int) -> None:
        """The lit node, the one that was just scored, and that many of the busiest."""
        view, study = self._view, self._view.study
        last = study.declared[-1].spot if study.declared else ROOT
        self._big.setChecked(False)
        self._in_sight = above(last) | study.busiest(busiest)
        self.aimed()
        view.current = last or study.lit
        view.fit(study.lit)

    def aimed(self) -> None:
        self._view.unfolded = set(self._in_sight)
        self._view.show_path(self._view.study.lit, keep=True)
