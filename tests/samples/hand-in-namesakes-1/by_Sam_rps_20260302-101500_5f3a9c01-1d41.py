def choose_move(theirs, mine):
    return 'R'

# ---- Outwit hand-in, format 1 ----
# seat: null
# nickname: "Sam"
# game: "rps"
# time: "2026-03-02T10:15:00+00:00"
# order: "20260302-101500"
# token: "5f3a9c01"
# file: "my_bot.py"
# stars: []
