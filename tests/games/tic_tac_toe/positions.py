"""Every position of tic-tac-toe, found by playing."""

from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, to_move

ALL_POSITIONS, _level = [], [EMPTY]
while _level:
    ALL_POSITIONS += _level
    _level = sorted(
        {GAME.play(b, to_move(b), square) for b in _level for square in open_squares(b)}
    )
IN_PLAY = dict.fromkeys(filter(open_squares, ALL_POSITIONS))
