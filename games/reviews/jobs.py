"""Deals are appraised one at a time, each by a process of its own at the lowest priority.

In the server's process, the seconds of play-outs would share one core with every tap. Nothing here touches the
database: a request picks up what is ready.
"""

import json
import logging
import subprocess
import sys
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from subprocess import PIPE
from threading import Lock, Thread
from typing import Any

from scoring import Log, write_log
from scoring.review.review import Review

_WORKER = (sys.executable, "-m", "scoring.review.worker")
_ROOT = Path(__file__).parents[2]
_PRIORITY = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)  # on Windows; elsewhere the worker lowers its own
_MOST_JOBS = 100

_logger = logging.getLogger(__name__)


@dataclass
class Job:
    review: Review
    appraisals: list[dict[str, Any]] = field(default_factory=list)  # of the seats so far
    has_ended: bool = False

    @property
    def has_failed(self) -> bool:
        return self.has_ended and len(self.appraisals) < self.review.log.setup.players

    def run(self) -> None:
        try:
            self._ask_worker()
        except (OSError, ValueError):
            _logger.exception("A deal could not be appraised.")
        self.has_ended = True

    def _ask_worker(self) -> None:
        log = self.review.log
        nameless = Log(log.setup, tuple(f"P{seat}" for seat in range(log.setup.players)), log.entries)
        worker: Any = subprocess.Popen(
            _WORKER, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=_ROOT, creationflags=_PRIORITY
        )
        with worker:
            with worker.stdin:
                worker.stdin.write(write_log(nameless).encode())
            for line in worker.stdout:
                self.appraisals.append(json.loads(line))
            if worker.wait():
                raise ChildProcessError(worker.returncode, worker.stderr.read().decode(errors="replace"))


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._waiting: SimpleQueue[Job] = SimpleQueue()
        self._lock = Lock()
        self._thread = Thread(target=self._work, daemon=True)  # so that stopping the server waits for none

    def find(self, key: Hashable) -> Job | None:
        return self._jobs.get(key)

    def add(self, key: Hashable, review: Review) -> None:
        """Not while too many are waiting. Whoever wants it asks again."""
        with self._lock:
            if len(self._jobs) >= _MOST_JOBS:
                self._jobs = {job_key: job for job_key, job in self._jobs.items() if not job.has_ended}
            if key not in self._jobs and len(self._jobs) < _MOST_JOBS:
                self._jobs[key] = job = Job(review)
                self._waiting.put(job)
            if not self._thread.ident:
                self._thread.start()

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._jobs.pop(key, None)

    def _work(self) -> None:
        while True:
            self._waiting.get().run()
