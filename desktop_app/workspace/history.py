"""Earlier versions of one file, each a plain file whose name says when and why it was kept.

There is no index, so two windows cannot disagree about one and damage stays in one version.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from desktop_app.workspace.disk import contents, listing, move, sweep, write_atomic
from desktop_app.workspace.folder import fingerprint

TIME = "%Y%m%d-%H%M%S-%f"
NEWEST = 20
OF_EACH_REASON = 10
SPANS = ((timedelta(minutes=10), 18), (timedelta(days=1), 30))  # One each, for this many.


class Reason(StrEnum):
    TYPED = "typed"
    WORKED = "worked"
    FAILED = "failed"  # It worked at first.
    DELETION = "deletion"  # This and the next two name what happened just after the version.
    RESTORE = "restore"
    OUTSIDE = "outside"


@dataclass(frozen=True)
class Version:
    time: datetime
    reason: Reason
    fingerprint: str

    @property
    def file_name(self) -> str:
        return f"{self.time.strftime(TIME)}-{self.reason}-{self.fingerprint}.py"


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def versions(self) -> list[Version]:
        """Newest first."""
        found = []
        for path in listing(self.folder):
            if parts := re.fullmatch(r"(\d{8}-\d{6}-\d{6})-([a-z]+)-(\w{8})\.py", path.name):
                with suppress(ValueError):
                    time = datetime.strptime(parts[1], TIME).replace(tzinfo=UTC)
                    found.append(Version(time, Reason(parts[2]), parts[3]))
        return found[::-1]

    def text(self, version: Version) -> str | None:
        """None if the version has gone or is no longer what was kept."""
        with suppress(OSError, UnicodeDecodeError):
            text = (self.folder / version.file_name).read_text(encoding="utf-8")
            if fingerprint(text) == version.fingerprint:
                return text
        return None

    def texts(self, reason: Reason | None = None) -> Iterator[tuple[Version, str]]:
        """The sound versions, newest first; only those kept for `reason`, if one is given."""
        for version in self.versions():
            if reason in (None, version.reason) and (text := self.text(version)) is not None:
                yield version, text

    def keep(self, text: str, reason: Reason, now: datetime | None = None) -> None:
        versions, mark = self.versions(), fingerprint(text)
        rivals = [each for each in versions if reason in (Reason.TYPED, each.reason)]
        if not text.strip() or (rivals and rivals[0].fingerprint == mark):
            return
        now = now or datetime.now(UTC)
        if versions:  # The order must survive a clock that is put back.
            now = max(now, versions[0].time + timedelta(microseconds=1))
        version = Version(now, reason, mark)
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomic(self.folder / version.file_name, text.encode("utf-8", "replace"))
        for each in set(versions) - _worth_keeping([version, *versions]):
            with suppress(OSError):
                (self.folder / each.file_name).unlink()
        sweep(self.folder)

    def mark_failed(self, text: str) -> None:
        """Take the working mark from `text`, which leaves it with the version before."""
        mark = fingerprint(text)
        for version in self.versions():
            if (version.reason, version.fingerprint) == (Reason.WORKED, mark):
                failed = Version(version.time, Reason.FAILED, mark)
                move(self.folder / version.file_name, self.folder / failed.file_name)

    def hand_to(self, other: "History") -> None:
        """Move every version to the History of the file's new name."""
        other.folder.mkdir(parents=True, exist_ok=True)
        for path in contents(self.folder):
            move(path, other.folder / path.name)


def _worth_keeping(versions: list[Version]) -> set[Version]:
    """The newest, the newest of each kind, and ever fewer from longer ago."""
    kept = set(versions[:NEWEST])
    for reason in Reason:
        kept.update([each for each in versions if each.reason == reason][:OF_EACH_REASON])
    for span, most in SPANS:
        last_of_span: dict[float, Version] = {}
        for each in versions:
            last_of_span.setdefault(each.time.timestamp() // span.total_seconds(), each)
        kept.update(list(last_of_span.values())[:most])
    return kept


def has_shrunk(before: str, after: str) -> bool:
    """Whether a third of the text, or several lines' worth, has gone."""
    return len(before) - len(after) > min(len(before) / 3, 150)


def is_replaced(before: str, after: str) -> bool:
    """Whether most of the lines, or five of them, have gone, whatever came in their place."""
    lines = Counter(line for line in before.split("\n") if line.strip())
    lost = (lines - Counter(after.split("\n"))).total()
    return lost >= 5 or lost > max(1, lines.total() / 2)
