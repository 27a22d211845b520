"""Worker processes that can be stopped at any moment and still hand over what they found."""

import multiprocessing
import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from ix_audit.errors import SubjectError
from ix_audit.processes import descendants_of, kill_all
from ix_audit.search.worker import Message, Setup, Task, serve

SECONDS_TO_REPORT = 2.0


class Pool:
    """A worker is known by its connection. Each begins by sending a greeting."""

    def __init__(self, setup: Setup, jobs: int) -> None:
        context = multiprocessing.get_context("spawn")
        watched, self._lifeline = context.Pipe(duplex=False)
        self._processes = []
        self._lines: list[Connection] = []
        self.busy: dict[Connection, Task | None] = {}
        # The workers are the parallelism; each would otherwise start a thread for every core.
        os.environ.setdefault("OMP_NUM_THREADS", "1")
        # Workers inherit this, so that Ctrl-C while they import prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                process = context.Process(target=serve, args=(setup, theirs, watched), daemon=True)
                process.start()
                theirs.close()
                self._processes.append(process)
                self._lines.append(ours)
                self.busy[ours] = None
        finally:
            signal.signal(signal.SIGINT, handler)
            watched.close()

    def idle(self) -> list[Connection]:
        return [line for line in self._lines if line not in self.busy]

    def give(self, line: Connection, task: Task) -> None:
        self.busy[line] = task
        with suppress(ConnectionError):  # `receive` tells of a worker that is gone.
            line.send(task)

    def receive(self, seconds: float) -> Iterator[Message]:
        for line in cast(list[Connection], wait(self.busy, seconds)):
            del self.busy[line]
            try:
                yield line.recv()
            except (EOFError, ConnectionError):
                self._lines.remove(line)
                yield SubjectError("a worker of the search ended without a word")

    def stop(self) -> list[Message]:
        """What the workers had under way. No process outlives this call."""
        family = [each for process in self._processes for each in descendants_of(process.pid)]
        self._lifeline.close()
        deadline = time.monotonic() + SECONDS_TO_REPORT
        messages: list[Message] = []
        while self.busy and (remaining := deadline - time.monotonic()) > 0:
            messages += self.receive(remaining)
        for line in self._lines:
            line.close()
        for process in self._processes:
            process.join(max(deadline - time.monotonic(), 0))
            process.kill()
            process.join()
        kill_all(family)
        return messages
