"""Prove my bot, in a solved game: does the editor's file win every position that can be won?"""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from desktop_app.analysis.proof_budget import Failure, Steps
from desktop_app.analysis.winnable import Miss, Solved, Wins, miss_words, prove_wins
from desktop_app.core.translation import tr
from desktop_app.ui.controls import Offer
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.bot_proof import ProvingView
from desktop_app.ui.panels.views import ViewsPanel


class WinsView(ProvingView):
    def __init__(self, panel: ViewsPanel, code: CodePane) -> None:
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("The share of winnable positions that it wins"))
        about = tr(
            "Some positions are lost whatever you do. Outwit tries your bot in every position "
            "that can come from this start, to see if it wins all the others."
        )
        super().__init__(panel, code, about, self.bar)

    @property
    def _game(self) -> Solved:
        game = self._entry.game
        assert isinstance(game, Solved)
        return game

    def _steps(self) -> Steps[Wins]:
        return prove_wins(self._entry, self._source, self.model.limits)

    def _report(self, wins: Wins) -> None:
        self.bar.setRange(0, max(1, wins.winnable))
        self.bar.setValue(wins.won)
        lines, offers = list[str](), list[Offer]()
        if wins.miss and wins.miss.moves:
            lines.append(miss_words(self._game, wins.miss))
            offers.append((tr("Replay the miss"), partial(self._replay_miss, wins.miss)))
        if wins.failures:
            failure = wins.failures[0]
            words = tr("But it can go wrong where it cannot win, and it must still give a move.")
            lines += [words if wins.wins_all else tr("It can go wrong."), failure.problem.with_line]
            offers.append((tr("Replay the mistake"), partial(self._replay_mistake, failure)))
        if not wins.exhaustive:
            lines.append(tr("Tested, not proved. {why}").format(why=wins.doubt))
        if not lines:
            lines.append(tr("Nobody could play these positions better."))
        kind = "bad" if offers else "good" if wins.exhaustive else "info"
        self.verdict.say(kind, wins.headline, "\n".join(lines), offers)

    def _replay_miss(self, miss: Miss) -> None:
        title, words = tr("A missed win"), miss_words(self._game, miss)
        self._replay(0, miss.moves, title, words, miss.start)
        self.model.go_to(0)

    def _replay_mistake(self, failure: Failure) -> None:
        start, *moves = failure.moves
        self._replay_failure(Failure(failure.seat, tuple(moves), failure.problem), start)
