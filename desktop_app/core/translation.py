"""The one way from English text to the reader's language, with or without Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """`text` in the reader's language. Pass a literal, and fill it in with `format` afterwards."""
    return _translate(text)


def later(text: str) -> str:
    """Mark a constant for translation; `tr` is applied where it is shown."""
    return text


def translate_with(translate: Callable[[str], str]) -> None:
    """Send every later `tr` through `translate`. The window passes Qt's."""
    global _translate
    _translate = translate
