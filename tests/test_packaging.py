"""The wheel works away from the checkout, and the set-up script says what is wrong."""

import json
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.paths import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new environment that holds the wheel and borrows only its dependencies."""
    if not find_spec("pip"):
        pytest.skip("The Python in the installers has no pip.")
    folder = tmp_path_factory.mktemp("wheel")
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    offline = ["--no-build-isolation"] if find_spec("hatchling") else []
    run(*pip, "wheel", "--no-deps", *offline, ROOT, cwd=folder)
    (wheel,) = folder.glob("outwit-*.whl")
    home = folder / "Mes leçons"
    import_module("venv").create(home, symlinks=os.name != "nt")
    python = home / SCRIPTS / ("python.exe" if os.name == "nt" else "python")
    run(*pip, "--python", python, "install", "--no-deps", "--no-index", wheel, cwd=folder)
    # Python does not read the .pth files of a folder added this way, so the checkout stays hidden.
    (packages,) = home.glob("**/site-packages")
    libraries = str(Path(find_spec("numpy").origin).parents[1])
    borrowed = f"import sys; sys.path.append({libraries!a})\n"
    (packages / "borrowed.pth").write_text(borrowed, encoding="ascii")
    return home


@pytest.fixture(scope="module")
def resources(home):
    ask = "import json, desktop_app.core.resources as b; print(json.dumps(str(b.resource())))"
    return Path(json.loads(run(home / SCRIPTS / "python", "-c", ask, cwd=home)))


def files_under(folder):
    return {
        file.relative_to(folder)
        for file in folder.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }


def test_the_wheel_carries_every_resource(home, resources):
    assert resources.is_relative_to(home.resolve())
    assert files_under(resources) == files_under(ROOT / "resources")


def test_the_installed_command_lists_the_games(home):
    listing = json.loads(run(home / SCRIPTS / "outwit", "list", "--json", cwd=home))
    assert "predictor" in listing["games"]["rps"]["players"]


def test_the_installed_starter_bot_plays_the_predictor(home, resources):
    bot = resources / "games" / "rps" / "starters" / "my_bot.py"
    play = ("play", "rps", bot, "predictor", "--rounds", "10", "--json")
    result = json.loads(run(home / SCRIPTS / "outwit", *play, cwd=home))
    assert result["problems"] == []
    assert result["won"] + result["drawn"] + result["lost"] == 10


def test_set_up_tells_an_old_python_what_it_needs():
    pretend = (
        "import runpy, sys; sys.version_info = (3, 10, 4); sys.version = '3.10.4 (main)'; "
        "runpy.run_path(sys.argv[1], run_name='__main__')"
    )
    script = ROOT / "packaging" / "bootstrap.py"
    done = subprocess.run([sys.executable, "-c", pretend, script], capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or later, but this is Python 3.10.4" in done.stderr
