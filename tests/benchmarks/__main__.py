"""Run every benchmark, or those named: `python -m tests.benchmarks [NAME ...]`.

Those about one game are in its `tests/games/<id>/benchmarks.py`.
Each figure is a ratio to a baseline measured in the same run. Use a real or virtual screen, and
a machine that is doing nothing else.
"""

import compileall
import os
import sys
import tempfile
from importlib import import_module

from tests.benchmarks import measuring
from tests.paths import ROOT

FILES = [
    *sorted(ROOT.glob("tests/benchmarks/[a-z]*.py")),
    *sorted(ROOT.glob("tests/games/*/benchmarks.py")),
]
MODULES = [import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)) for file in FILES]
BENCHMARKS = {
    each.__name__: each for module in MODULES for each in getattr(module, "BENCHMARKS", ())
}

compileall.compile_dir(ROOT / "desktop_app", quiet=1)  # As any install does.
missed = False
for name in sys.argv[1:] or BENCHMARKS:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ |= {"OUTWIT_WORKSPACE": f"{folder}/work", "OUTWIT_LOCAL_DATA": f"{folder}/local"}
        for figure in BENCHMARKS[name]():
            print(measuring.line(figure), flush=True)
            missed |= not figure.met
sys.exit(missed)
