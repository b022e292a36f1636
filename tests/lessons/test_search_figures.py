"""What "Looking ahead, and learning" and "Searching by sampling" claim is what the program does."""

import re
from random import Random

from desktop_app.core.game import Turn
from desktop_app.core.resources import resource
from desktop_app.games.connect_four import rules as connect_four
from desktop_app.games.connect_four.entry import ENTRY as CONNECT_FOUR
from desktop_app.games.tic_tac_toe.entry import ENTRY as TIC_TAC_TOE
from desktop_app.games.tic_tac_toe.players.menace import Menace, upright
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, place, to_move
from desktop_app.lessons.library import read_lesson
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.solve.mcts import EXPLORATION, Search, ucb
from desktop_app.solve.minimax import Minimax
from tests.games.tic_tac_toe.positions import IN_PLAY

FILES = [resource("lessons", f"{name}.md") for name in ("looking-ahead", "searching-by-sampling")]
AHEAD, SAMPLING = (file.read_text("utf-8") for file in FILES)


def set_up(title):
    steps = (step for file in FILES for step in read_lesson(file, "").steps)
    return next(step.set_up for step in steps if step.title == title)


def drawn(name):
    return re.findall(r">([^<]+)</text>", resource("lessons", f"{name}.svg").read_text("utf-8"))


def decide(player, board, seed=0):
    turn = Turn(connect_four.to_move(board), board, connect_four.open_columns(board))
    return CONNECT_FOUR.player(player)(turn, Random(seed))


class TinyGame:
    """The game in the drawing. A state is the moves so far."""

    def __init__(self):
        self.leaves = [int(each) for each in drawn("minimax-tree") if each.isdigit()]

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
    assert drawn("alpha-beta-tree")[:13] == [*shown, f"Max {search.search(()).value}"]


def test_the_real_tree():
    after = place(set_up("Read a real tree").position, 5, "X")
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


def test_how_the_lines_of_play_multiply():
    assert f"make {connect_four.COLUMNS**5:,} lines" in SAMPLING
    assert f"[x] About {round(connect_four.COLUMNS**10 / 1e6, -1):.0f} million" in SAMPLING


def test_the_ucb_sums():
    for wins, visits in ((54, 90), (4, 10)):
        score, share = ucb(wins, visits, 100, EXPLORATION), wins / visits
        assert f"{share:.2f} + {score - share:.2f} = {score:.2f}" in SAMPLING
    for name, wins in (("A", 0), ("B", 1), ("C", 1)):
        assert f"{name}: {ucb(wins, 1, 3, EXPLORATION):.2f}" in drawn("three-playouts")
    for wins, visits in ((0, 1), (2, 2), (1, 1)):
        assert re.search(f"scores (only )?{ucb(wins, visits, 4, EXPLORATION):.2f}", SAMPLING)


def test_with_no_bonus_two_moves_take_most_visits():
    def busiest(exploration, seed):
        search = Search(connect_four.GAME, connect_four.EMPTY, Random(seed), exploration)
        search.run(100)
        return sum(sorted(visits for _, visits, _ in search.tally())[-2:])

    assert min(busiest(0, seed) for seed in range(20)) > 50
    assert max(busiest(100, seed) for seed in range(5)) < 33


def test_sampling_misses_the_win_that_alpha_beta_proves():
    weak, strong = set_up("Where sampling is weak"), set_up("Where sampling is strong")
    assert weak.position == strong.position
    proof = decide(strong.players[0], strong.position)
    assert f"starting in column {proof.move}" in SAMPLING
    assert "wins against any defence" in proof.why.sentence
    assert "with four more discs" in SAMPLING
    assert proof.why.shape.depth == 2 * 4 - 1
    moves = [decide(weak.players[0], weak.position, seed).move for seed in range(10, 22)]
    assert moves.count(proof.move) <= 4
