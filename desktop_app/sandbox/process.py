"""The parent's end of a child process: messages out and in, whatever they are about.

Pipes on Windows cannot be polled, so each child has a thread that reads and one that writes.
The reader also starts and reaps the child, so the caller never waits for the operating system.
"""

import json
import subprocess
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread
from time import monotonic
from typing import IO

from desktop_app.core.game import Tuples
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.launch import launched

_LINE_BYTES = 512 * 1024  # More than any true message; little enough to decode in milliseconds.
_UNREAD_MESSAGES = 32  # With this many waiting, the child is made to wait too.
_PIPE_BYTES = 2048  # An empty pipe takes this much on every system.
_LAST_WORDS = 32 * 1024
_LAST_CHANCE = 1.0


def _tagged(data: object) -> object:
    """What JSON has no form for. The child's channel undoes it."""
    if isinstance(data, Tuples):
        return {"__tuples__": list(data)}
    raise TypeError(f"{type(data).__name__} cannot be sent to a child")


encode = json.JSONEncoder(separators=(",", ":"), default=_tagged).encode

Launch = Callable[[int], AbstractContextManager["subprocess.Popen[bytes]"]]


@dataclass(frozen=True, slots=True)
class Gone:
    """There will be no more messages."""

    last_words: str = ""  # All it wrote that was not a message, such as a dump of its stack.
    status: int | None = None
    overdue: bool = False  # It was killed for keeping the parent waiting.


class ChildProcess:
    """No method blocks, except `receive` for as long as it is told to."""

    def __init__(self, memory_mb: int, launch: Launch = launched) -> None:
        self.memory_mb = memory_mb
        self._launch = launch
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._pipe_is_empty = False
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[Message | Gone] = SimpleQueue()
        self._room = Semaphore(_UNREAD_MESSAGES)
        self._patience: float | None = None
        self._deadline = 0.0
        self._warned = False
        self._reader = Thread(target=self._live, name="child reader", daemon=True)
        self._reader.start()

    @property
    def alive(self) -> bool:
        return not self._closed and self._reader.is_alive()

    def send(self, request: Message, patience: float | None) -> None:
        """From now until `relax`, the child is killed if it is silent for `patience` seconds."""
        line = encode(request).encode() + b"\n"
        process = self._process
        if self._pipe_is_empty and len(line) <= _PIPE_BYTES and process and process.stdin:
            # This cannot block, and it saves waking the writer for each move.
            with suppress(OSError, ValueError):  # If the child has gone, the reader says so.
                process.stdin.write(line)
                process.stdin.flush()
        else:
            self._outbox.put(line)
        self._pipe_is_empty = False
        self.expect(patience)

    def expect(self, patience: float | None) -> None:
        """Change how long the child may be silent."""
        self._patience = patience
        self._renew_deadline()

    def relax(self) -> None:
        """The child has replied to all that was sent, and may stay silent for ever."""
        self._pipe_is_empty = True
        self._patience = None

    def receive(self, wait: float) -> Message | Gone | None:
        """The next message, if one comes within `wait` seconds."""
        until = monotonic() + wait
        while not self._closed:
            wake = until if self._patience is None else min(until, self._deadline)
            try:
                message = self._inbox.get(timeout=min(max(0.0, wake - monotonic()), 3600))
            except Empty:
                if self._is_overdue():
                    self.close()
                    return Gone(overdue=True)
                if monotonic() >= until:
                    break
            else:
                self._room.release()
                self._renew_deadline()
                return message
        return None

    def close(self) -> None:
        """Kill the child. Its threads then reap it, close its pipes and end."""
        if self._closed:
            return
        self._closed = True
        self._room.release()
        if self._process:
            with suppress(OSError):
                self._process.kill()

    def _renew_deadline(self) -> None:
        self._deadline = monotonic() + (self._patience or 0.0)
        self._warned = False

    def _is_overdue(self) -> bool:
        if self._patience is None or monotonic() < self._deadline:
            return False
        if self._warned:
            return True
        # This process may be the one that was held up, with the reply still in the pipe.
        self._warned = True
        self._deadline = monotonic() + _LAST_CHANCE
        return False

    def _live(self) -> None:
        try:
            with self._launch(self.memory_mb) as process:
                self._process = process
                last_words = self._converse(process)
            self._inbox.put(Gone(last_words, process.returncode))
        except OSError as error:
            self._inbox.put(Gone(str(error)))
        self._process = None

    def _converse(self, process: "subprocess.Popen[bytes]") -> str:
        assert process.stdin and process.stdout
        Thread(target=self._write, args=(process.stdin,), name="child writer", daemon=True).start()
        try:
            with process.stdout:
                return self._read(process.stdout)
        finally:
            self._outbox.put(None)

    def _read(self, pipe: IO[bytes]) -> str:
        last_words = b""
        while not self._closed and (line := pipe.readline(_LINE_BYTES)):
            if (message := message_in(line)) is not None:
                self._room.acquire()
                self._inbox.put(message)
                continue
            last_words += line
            if len(last_words) > _LAST_WORDS:
                break
        return last_words[:_LAST_WORDS].decode(errors="replace")

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # If the child has gone, the reader says so.
            while (line := self._outbox.get()) is not None:
                pipe.write(line)
                pipe.flush()


def message_in(line: bytes) -> Message | None:
    try:
        message = json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None
