"""Comparing several operations at once, each process with programs of its own."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from ix_audit.audit.hang_limit import HangLimit
from ix_audit.gate.answers import Result, Task, compare_answers
from ix_audit.processes import descendants_of, kill_all
from ix_audit.subjects import open_subject
from ix_audit.suite.calls import blocks_of
from ix_audit.suite.marking import Suite


class Programs(NamedTuple):
    """How a worker starts the subject and the base build."""

    subject: tuple[str, ...]
    base: tuple[str, ...]
    timeout: float


@contextmanager
def in_parallel(
    tasks: Sequence[Task], programs: Programs, jobs: int
) -> Iterator[dict[str, Callable[[], Result]]]:
    """By operation, a function that waits for its result. No worker outlives the block."""
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # The workers are the parallelism.
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        # Workers inherit this, so that Ctrl-C prints no traceback of theirs.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            results = {task.op: pool.submit(_compare, task, programs).result for task in tasks}
            signal.signal(signal.SIGINT, handler)
            yield dict(results)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                family = descendants_of(worker.pid)
                worker.kill()
                kill_all(family)
            raise
        finally:
            signal.signal(signal.SIGINT, handler)


def _compare(task: Task, programs: Programs) -> Result:
    subject, *base = _opened(programs)
    try:
        return compare_answers(task, Suite(subject), Suite(base[0]) if base else None)
    finally:
        blocks_of.cache_clear()


@cache
def _opened(programs: Programs) -> list[HangLimit]:
    gc.set_threshold(100_000)  # Calls and answers are many lists, and hold no cycles.
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    named = filter(None, [programs.subject, programs.base])
    subjects = [open_subject(specs, programs.timeout) for specs in named]
    for subject in subjects:
        atexit.register(subject.close)
    return list(map(HangLimit, subjects))


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_all(descendants_of(os.getpid()))
        os._exit(1)
