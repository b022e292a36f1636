def choose_move(theirs, mine):
    return 'S'

# ---- Outwit hand-in, format 1 ----
# seat: null
# nickname: "Sam"
# game: "rps"
# time: "2026-03-02T10:17:00+00:00"
# order: "20260302-101700"
# token: "c41d20fe"
# file: "my_bot.py"
# stars: ["best-reply"]
# answer_seen: ["best-reply"]
# also_tokens: ["5f3a9c01"]
# not_tokens: ["77b0e412"]
