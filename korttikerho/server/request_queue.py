"""Requests take turns, in the order they came.

Python runs one thread at a time and SQLite one writer. Left to compete, threads trade places at every row they read,
which doubles the work, and a writer that has waited longest sleeps longest between its tries.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock
from time import monotonic


class _Turn:
    def __init__(self) -> None:
        self.begun, self.ended = Event(), Event()
        self.over_at = 0.0


class RequestQueue:
    """A turn lasts at most `longest` seconds. Slower work goes on beside the next, so it holds nobody up."""

    def __init__(self, longest: float) -> None:
        self._longest, self._lock = longest, Lock()
        self._last: _Turn | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        turn = _Turn()
        with self._lock:
            ahead, self._last = self._last, turn
        if ahead:
            ahead.begun.wait()
            ahead.ended.wait(ahead.over_at - monotonic())
        turn.over_at = monotonic() + self._longest
        turn.begun.set()
        try:
            yield
        finally:
            turn.ended.set()
