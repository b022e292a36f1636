"""How the network that a student trains is stored."""

from desktop_app.core.translation import later
from desktop_app.workspace.stored_files import GameFiles, StoredFile

STORED = {"networks": GameFiles(StoredFile, later("a network"), later("a network"))}
