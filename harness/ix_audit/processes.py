"""Counting cores, and ending all that a process started."""

import os
from collections.abc import Iterable
from contextlib import suppress

import psutil


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def descendants_of(pid: int | None) -> list[psutil.Process]:
    """List them before their ancestor ends, since they cannot be traced to it afterwards."""
    with suppress(psutil.Error):
        return psutil.Process(pid).children(recursive=True) if pid else []
    return []


def kill_all(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
