"""Run every benchmark, or those named: `python -m tests.benchmarks [NAME ...]`.

Each figure is a ratio to a baseline measured in the same run. Use a real or virtual screen, and
a machine that is doing nothing else.
"""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks import measuring

FILES = sorted(Path(__file__).parent.glob("[a-z]*.py"))
MODULES = [import_module(f"tests.benchmarks.{file.stem}") for file in FILES]
BENCHMARKS = {
    each.__name__: each for module in MODULES for each in getattr(module, "BENCHMARKS", ())
}

compileall.compile_dir(measuring.ROOT / "desktop_app", quiet=1)  # As any install does.
missed = False
for name in sys.argv[1:] or BENCHMARKS:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ |= {"OUTWIT_WORKSPACE": f"{folder}/work", "OUTWIT_LOCAL_DATA": f"{folder}/local"}
        for figure in BENCHMARKS[name]():
            print(measuring.line(figure), flush=True)
            missed |= not figure.met
sys.exit(missed)
