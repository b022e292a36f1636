"""What the trial's work and its lab agree on."""

GAMES = 10_000
ENOUGH = 100  # Games, before anything is concluded.
MINE = ""  # Among the names of players, the student's own code.
SURE = 0.99  # A verdict is wrong by luck only once in 100 times.
