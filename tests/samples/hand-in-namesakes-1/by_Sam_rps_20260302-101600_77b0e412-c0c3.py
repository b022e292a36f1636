def choose_move(theirs, mine):
    return 'P'

# ---- Outwit hand-in, format 1 ----
# seat: null
# nickname: "Sam"
# game: "rps"
# time: "2026-03-02T10:16:00+00:00"
# order: "20260302-101600"
# token: "77b0e412"
# file: "my_bot.py"
# stars: []
# not_tokens: ["5f3a9c01"]
