def choose_move(theirs, mine):
    return 'P'

# ---- Outwit hand-in, format 1 ----
# seat: 12
# nickname: "Brave Otter"
# game: "rps"
# time: "2026-03-02T10:15:00+00:00"
# order: "20260302-101500"
# token: "5f3a9c01"
# file: "my_bot.py"
# stars: ["best-reply"]
# by_hand: {"opponent":"predictor","seat":0,"results":[["01",["R","S"]],["01",["P","P"]]]}
