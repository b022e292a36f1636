import json
import subprocess
import sys

import pytest


@pytest.fixture
def outwit(tmp_path):
    """Run the real command in a scratch folder. With --json, `data` is what it printed."""

    def run(*words, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", "desktop_app", *map(str, words)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
        )
        assert "Traceback" not in done.stderr
        assert "Outwit itself" not in done.stderr
        done.data = json.loads(done.stdout) if "--json" in words else None
        return done

    return run
