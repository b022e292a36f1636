import sys

import platformdirs
import pytest

from desktop_app.core.student_code import Limits
from desktop_app.workspace import settings
from desktop_app.workspace.folder import locate
from desktop_app.workspace.settings import load_settings


def loaded(tmp_path, text, encoding="utf-8"):
    file = tmp_path / "settings.toml"
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return load_settings(file)


def test_no_file_is_no_fault(tmp_path):
    assert load_settings(tmp_path / "none.toml") == settings.Settings(None, Limits(), "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_notepad_encoding_is_read(tmp_path, encoding):
    folder = tmp_path / "leçons"
    found = loaded(tmp_path, f'workspace = "{folder}"\nmove_seconds = 3\n', encoding)
    assert found == settings.Settings(folder, Limits(move_seconds=3.0), "")


@pytest.mark.parametrize("written", [r'"{}\new\Users"', r"'{}\new\Users'"])
def test_backslashes_mean_what_they_say(tmp_path, written):
    found = loaded(tmp_path, "workspace = " + written.format(tmp_path))
    assert str(found.workspace) == rf"{tmp_path}\new\Users"


@pytest.mark.parametrize("mention", ["%PUPIL%", "$PUPIL", "${PUPIL}"])
def test_variables_are_filled_in(tmp_path, monkeypatch, mention):
    monkeypatch.setenv("PUPIL", "seat 12")
    found = loaded(tmp_path, f"workspace = '{tmp_path}/home$/{mention}'")
    assert found.workspace == tmp_path / "home$" / "seat 12"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("workspace = 3", "full path"),
        ("workspace = 'here'", "full path"),
        ("workspace = '/%NOT_SET_ANYWHERE%'", "%NOT_SET_ANYWHERE%"),
        ("move_seconds = 0", "move_seconds"),
        ("move_seconds = nan", "move_seconds"),
        ("move_seconds = true", "move_seconds"),
        ("move_second = 2", "no setting called move_second"),
        ("\nworkspace = oops", "line 2"),
    ],
)
def test_a_fault_is_named_and_the_defaults_stand(tmp_path, text, named):
    found = loaded(tmp_path, text)
    assert named in found.complaint
    assert (found.workspace, found.limits) == (None, Limits())


@pytest.mark.skipif(sys.platform != "linux", reason="The machine's folder is fixed elsewhere.")
def test_each_way_of_naming_the_workspace_beats_the_one_before(tmp_path, monkeypatch):
    monkeypatch.delenv("OUTWIT_WORKSPACE")
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path))
    assert locate() == platformdirs.user_documents_path() / "Outwit"
    settings.settings_file().parent.mkdir()
    settings.settings_file().write_text(f"workspace = '{tmp_path}/school'")
    assert locate() == tmp_path / "school"
    monkeypatch.setenv("OUTWIT_WORKSPACE", str(tmp_path / "variable"))
    assert locate() == tmp_path / "variable"
    assert locate(tmp_path / "given") == tmp_path / "given"


def test_settings_copied_from_a_page_read_as_typed(tmp_path):
    file = tmp_path / "settings.toml"
    text = f"```toml\rmove_seconds\xa0= 2\rdrop_folder = “{tmp_path}”\r```"
    file.write_bytes(text.encode())
    settings = load_settings(file)
    assert (settings.complaint, settings.limits.move_seconds) == ("", 2)
    assert settings.drop_folder == tmp_path
