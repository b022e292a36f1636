import pytest

from desktop_app.workspace import stored
from desktop_app.workspace.earlier import Earlier
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.own_work import copy_work, work_in
from desktop_app.workspace.stored_files import stored_file


def match_of(bot, seed):
    who = ["code", f"rps/{bot}"]
    fair = {"seats": [who], "moves": [seed], "changes": [[0, 0, 0, who]], "awaited": [[0, who]]}
    return fair | {"fair_match": fair}


@pytest.mark.parametrize(
    "join", [lambda old, new: copy_work(work_in(old), old, new), lambda old, new: new.take_in(old)]
)
def test_every_seat_of_every_match_follows_a_bot_that_is_numbered(tmp_path, join):
    old, new = Workspace(tmp_path / "old"), Workspace(tmp_path / "new")
    for each in (old, new):
        (each.root / "rps").mkdir(parents=True)
        (each.root / "rps" / "bot.py").write_text(f"# {each.root.name}")
    for seed in (1, 2):
        old.write(stored_file("matches/rps"), match_of("bot.py", seed))
    join(old, new)
    earlier = Earlier(new.root, "matches/rps")
    assert stored.read(new.root / "matches" / "rps.json") == match_of("bot_2.py", 2)
    assert [data for _, data in earlier.read()] == [match_of("bot_2.py", 1)]
    new.write(stored_file("matches/rps"), match_of("bot_2.py", 1))  # As going back to it does.
    assert [data for _, data in earlier.read()] == [match_of("bot_2.py", 2)]
