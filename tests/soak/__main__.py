"""Long trials of the real window: `python -m tests.soak clicks|kills [SEED [COUNT [ACTIONS]]]`."""

import os
import sys
import tempfile
from importlib import import_module

if sys.argv[1:2] not in (["clicks"], ["kills"]):
    sys.exit(__doc__)
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    os.environ |= {"OUTWIT_WORKSPACE": f"{folder}/work", "OUTWIT_LOCAL_DATA": f"{folder}/local"}
    passed = import_module(f"tests.soak.{sys.argv[1]}").run(*map(int, sys.argv[2:] or ["1"]))
sys.exit(not passed)
