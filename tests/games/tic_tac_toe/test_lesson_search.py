"""What "Looking ahead, and learning" claims is what the program does."""

from desktop_app.games.tic_tac_toe.entry import ENTRY as TIC_TAC_TOE
from desktop_app.games.tic_tac_toe.players.menace import Menace, upright
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, place, to_move
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.solve.minimax import Minimax
from tests.games.tic_tac_toe.positions import IN_PLAY
from tests.lessons.shipped import drawn, lesson_text, set_up

AHEAD = lesson_text("tic-tac-toe", "looking-ahead")


class TinyGame:
    """The game in the drawing. A state is the moves so far."""

    def __init__(self):
        self.leaves = [int(each) for each in drawn("tic-tac-toe", "minimax-tree") if each.isdigit()]

    def waiting(self, state):
        return (len(state),) if len(state) < 2 else ()

    def moves(self, state, seat):
        return range(3)

    def play(self, state, seat, move):
        return (*state, move)

    def scores(self, state):
        return (self.leaves[3 * state[0] + state[1]],)


def test_the_tiny_game_and_its_cuts():
    search = Minimax(TinyGame())
    assert "leave you {}, {} or {}.".format(*search.values(()).values()) in AHEAD
    shown = []
    for branch in search.branches(()):
        leaves = search.branches(branch.state, branch.window)
        shown.append(f"Min {'' if leaves[-1].finding else '≤ '}{branch.finding.value}")
        shown += [str(leaf.finding.value) if leaf.finding else "cut" for leaf in leaves]
    assert drawn("tic-tac-toe", "alpha-beta-tree")[:13] == [
        *shown,
        f"Max {search.search(()).value}",
    ]


def test_the_real_tree():
    after = place(set_up("tic-tac-toe", "looking-ahead", "Read a real tree").position, 5, "X")
    assert [square for square, value in Minimax(GAME).values(after).items() if value > 0] == [4]


def test_the_size_of_tic_tac_toe():
    whole, pruned = (Minimax(GAME, pruning=each).search(EMPTY) for each in (False, True))
    assert whole.value == pruned.value == 0
    assert f"looks at **{whole.visited:,}**" in AHEAD
    assert f"only {pruned.visited:,} positions" in AHEAD
    reached = {GAME.play(b, to_move(b), square) for b in IN_PLAY for square in open_squares(b)}
    assert f"only {len(reached | {EMPTY}):,} different" in AHEAD


def test_the_matchboxes():
    labels = {upright(b)[0] for b in IN_PLAY if to_move(b) == 0 and len(open_squares(b)) > 1}
    assert f"from {len(labels)} matchboxes" in AHEAD
    menace = Menace()
    assert "holds {}, {} and {}.".format(*menace.beads(EMPTY).values()) in AHEAD
    menace.learn([(EMPTY, 4)], 1)
    assert f"[x] {menace.beads(EMPTY)[4]} in {sum(menace.beads(EMPTY).values())}" in AHEAD


def test_menace_learns_to_draw_with_minimax():
    early = late = 0
    for seed in range(5):
        menace = Menace()
        play(Referee(GAME, seed), [menace, TIC_TAC_TOE.player("minimax")], 300)
        early += menace.results[:20].count("L")
        late += menace.results[200:].count("L")
    assert early / 100 > 0.5
    assert late / 500 < 0.05
