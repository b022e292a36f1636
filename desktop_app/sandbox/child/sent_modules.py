"""Some of Outwit's own modules, sent as text, because a child cannot read them from disk."""

from __future__ import annotations

import builtins
import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SentModules:
    """They can import one another, but the student's code cannot import them."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self._builtins = vars(builtins) | {"__import__": self._import}

    def module(self, name: str) -> ModuleType:
        """A package has no text, and is left empty."""
        alias = f"{__name__}.{name}"  # Dataclasses look for their module in sys.modules.
        if alias not in sys.modules:
            module = sys.modules[alias] = ModuleType(alias)
            vars(module)["__builtins__"] = self._builtins
            code = compile(self._texts.get(name, ""), f"<{name}>", "exec", dont_inherit=True)
            exec(code, vars(module))
        return sys.modules[alias]

    def _import(
        self, name: str, names: Any = None, own: Any = None, wanted: Any = (), level: int = 0
    ) -> ModuleType:
        if name.partition(".")[0] != "desktop_app":
            return __import__(name, names, own, wanted, level)
        module = self.module(name)
        for each in wanted or ():
            if f"{name}.{each}" in self._texts:
                setattr(module, each, self.module(f"{name}.{each}"))
        return module
