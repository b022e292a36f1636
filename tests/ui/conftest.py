import pytest
from shiboken6 import isValid

from desktop_app.ui.theme import look
from tests.platforms import child_pids
from tests.ui.student import Student


@pytest.fixture(autouse=True)
def plain_look(qapp):
    if not qapp.styleSheet() or (look.theme, look.zoom) != ("light", 1.0):
        look.apply("light", 1.0)


@pytest.fixture
def new_student(qtbot):
    """Opens windows. Afterwards no child process may be left."""
    students = []

    def arrive(**options):
        students.append(Student(**options))
        return students[-1]

    before = child_pids()
    yield arrive
    for student in students:
        if isValid(student.shell):
            student.leave()
    qtbot.waitUntil(lambda: child_pids() <= before)


@pytest.fixture
def student(new_student):
    return new_student()
