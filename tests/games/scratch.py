"""A scratch copy of the project, whose games can be taken out and put in."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.paths import ROOT


def folders(game):
    package = game.replace("-", "_")
    return f"desktop_app/games/{package}", f"resources/games/{game}", f"tests/games/{package}"


class Scratch:
    def __init__(self, root):
        self.root = root
        left_out = shutil.ignore_patterns(".*", "build", "dist", "venv")
        shutil.copytree(ROOT, root, ignore=left_out)

    def delete(self, game):
        for folder in folders(game):
            if (self.root / folder).exists():
                shutil.rmtree(self.root / folder)

    def add(self, game, sources):
        for source, folder in zip(sources, folders(game), strict=True):
            if source.exists():
                shutil.copytree(source, self.root / folder)

    def put_back(self, game):
        self.add(game, [ROOT / folder for folder in folders(game)])

    def run(self, program, *words):
        """What one of this environment's programs prints there. It must succeed."""
        path = shutil.which(program, path=Path(sys.executable).parent)
        own = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
        done = subprocess.run(
            [path, *words],
            cwd=self.root,
            env=own | {"PYTHONPATH": str(self.root), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def outwit(self, *words):
        return json.loads(self.run("python", "-m", "desktop_app", *words, "--json"))

    def passes_checks(self, tests):
        """Every test is collected, and those that match `tests` are run."""
        self.run("ruff", "check", "--no-cache")
        self.run("lint-imports", "--no-cache")
        return self.run("python", "-m", "pytest", "-v", "-k", f"({tests}) and not test_folders")

    def visit(self):
        found = json.loads(self.run("python", "-m", "tests.games.visit"))
        assert Path(found["package"]).is_relative_to(self.root)
        assert (found["errors"], found["faulty"]) == ([], [])
        assert found["games"] and sorted(found["games"]) == sorted(self.outwit("list")["games"])
        return found
