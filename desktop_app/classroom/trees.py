"""A student's decision trees: one file for each, in the workspace's `trees` folder."""

import json
import os
from pathlib import Path

from desktop_app.classroom.disk import cause, listing, move, read_bytes, write_atomic
from desktop_app.classroom.names import file_name, free_path
from desktop_app.classroom.workspace import Workspace
from desktop_app.games.decision_tree import Node, from_data, to_data
from desktop_app.words import tr

FOLDER, ENDING = "trees", ".json"
FORMAT = 1
LARGEST = 2_000_000  # Bytes.


def saved_trees(workspace: Workspace) -> list[str]:
    """The names of their files."""
    names = (path.name for path in listing(workspace.root / FOLDER))
    return [name for name in names if name.lower().endswith(ENDING) and not name.startswith(".")]


def encode(root: Node) -> bytes:
    return (
        json.dumps({"format": FORMAT, "data": {"tree": to_data(root)}}, indent=1).encode() + b"\n"
    )


def decode(content: bytes) -> Node:
    """Raises `ValueError` with words for the student."""
    if len(content) > LARGEST:
        raise ValueError(tr("The file is too big to be a tree."))
    if not content.strip():
        raise ValueError(tr("The file is empty."))
    try:
        whole = json.loads(_text(content))
    except json.JSONDecodeError as error:
        raise ValueError(tr("The file is damaged at line {n}.").format(n=error.lineno)) from error
    except (ValueError, RecursionError) as error:
        raise ValueError(tr("The file does not hold a tree.")) from error
    match whole:
        case {"format": int(version)} if version > FORMAT:
            raise ValueError(tr("It was saved by a newer Outwit."))
        case {"format": 1, "data": {"tree": tree}}:
            return from_data(tree)
    raise ValueError(tr("The file does not hold a tree."))


def _text(content: bytes) -> str:
    """Whichever way Notepad saved it."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


class TreeFile:
    """Never replaces anything but what it last read or wrote: it takes a numbered name instead."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._known: bytes | None = None

    @classmethod
    def called(cls, title: str) -> "TreeFile":
        """Raises `ValueError` if no file can have that name."""
        return cls(file_name(title, ENDING))

    @property
    def title(self) -> str:
        return self.name[: -len(ENDING)]

    def _path(self, workspace: Workspace) -> Path:
        return workspace.root / FOLDER / self.name

    def read(self, workspace: Workspace) -> Node:
        """Raises `ValueError` with words for the student."""
        try:
            content = read_bytes(self._path(workspace), LARGEST + 1)
        except PermissionError as error:
            raise ValueError(tr("The file is protected, or another program has it.")) from error
        except OSError as error:
            raise ValueError(cause(error)) from error
        if content is None:
            raise ValueError(tr("The file has gone."))
        root, self._known = decode(content), content
        return root

    def write(self, workspace: Workspace, root: Node) -> bool:
        """Says whether somebody else had changed the file. Raises `OSError`."""
        path, content = self._path(workspace), encode(root)
        with workspace.lock():
            path.parent.mkdir(exist_ok=True)
            ours = path.is_file() and read_bytes(path, LARGEST + 1) == self._known
            clash = not ours and self._known is not None and os.path.lexists(path)
            if not ours or not os.access(path, os.W_OK):
                path = free_path(path)
            write_atomic(path, content)
        self.name, self._known = path.name, content
        return clash

    def delete(self, workspace: Workspace) -> bool:
        """False if somebody else has changed the file, which then stays. Raises `OSError`."""
        path = self._path(workspace)
        with workspace.lock():
            if self._known is None:
                return True
            if read_bytes(path, LARGEST + 1) not in (None, self._known):
                return False
            path.unlink(missing_ok=True)
        self._known = None
        return True

    def rename(self, workspace: Workspace, name: str) -> None:
        """A name that another tree has is numbered. Raises `OSError`."""
        old = self._path(workspace)
        new = old.with_name(name)
        with workspace.lock():
            twin = name.casefold() == self.name.casefold()
            if not twin or (new.exists() and not new.samefile(old)):
                new = free_path(new)
            if self._known is not None and old.exists():
                move(old, new)
        self.name = new.name
