from collections import Counter

import pytest

from desktop_app.analysis.audit_match import Audit
from desktop_app.analysis.detective import LEVELS, SUSPECTS, Investigation
from desktop_app.core.catalogue import GAMES

WITH_CASES = [entry.id for entry in GAMES.values() if "detective" in entry.labs]


@pytest.mark.parametrize("game", WITH_CASES)
@pytest.mark.parametrize(("level", "games"), [("easy", 300), ("harder", 1200), ("hardest", 6000)])
def test_patience_convicts_the_culprit_and_nobody_else(game, level, games):
    case = Investigation(GAMES[game], LEVELS[level], seed=1)
    for _ in range(games):
        for number in range(SUSPECTS):
            case.watch(number)
    scale = case.suspects[0].evidence
    fair = scale.as_wins(scale.ceiling)
    for number, suspect in enumerate(case.suspects):
        peeks = case.peeks if number == case.culprit else 0
        assert suspect.evidence.cheats == (number == case.culprit)
        wins = scale.as_wins(suspect.evidence.mean)
        assert wins == pytest.approx(fair + peeks * (1 - fair), abs=1.5 / games**0.5)


def test_neither_place_nor_face_marks_the_culprit():
    cases = [Investigation(GAMES["nil"], LEVELS["easy"], seed) for seed in range(900)]
    places = Counter(case.culprit for case in cases)
    faces = Counter(case.suspects[case.culprit].face for case in cases)
    assert (len(places), len(faces)) == (3, 9)
    assert min(places.values()) > 250
    assert min(faces.values()) > 70
    assert all(len({each.face for each in case.suspects}) == SUSPECTS for case in cases)


def test_the_same_work_is_done_whoever_is_watched(monkeypatch):
    play, played = Audit.play_one, []
    monkeypatch.setattr(Audit, "play_one", lambda self: played.append(play(self)) or played[-1])
    work = []
    for number in range(SUSPECTS):
        case = Investigation(GAMES["monty-hall"], LEVELS["easy"], seed=2)
        for _ in range(20):
            case.watch(number)
        assert case.games == len(case.suspects[number].evidence.scores) == 20
        work.append(played.copy())
        played.clear()
    assert len(work[0]) == 60
    assert work[0] == work[1] == work[2]
