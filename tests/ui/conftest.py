import pytest

from desktop_app.ui.theme import look


@pytest.fixture(autouse=True)
def plain_look(qapp):
    if not qapp.styleSheet() or (look.theme, look.zoom) != ("light", 1.0):
        look.apply("light", 1.0)
