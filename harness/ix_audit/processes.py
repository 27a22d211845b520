"""Counting cores, and measuring and ending all that a process started."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

import psutil


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def descendants_of(pid: int | None) -> list[psutil.Process]:
    """List them before their ancestor ends, since they cannot be traced to it afterwards."""
    with suppress(psutil.Error):
        return psutil.Process(pid).children(recursive=True) if pid else []
    return []


def usage_of(leader: int) -> tuple[float, int]:
    """The seconds of processor time and the bytes of memory of a process and all that it started.

    It must lead a session, by which those are found whose parent has ended.
    """
    seconds, memory = 0.0, 0
    family = [leader, *(process.pid for process in descendants_of(leader)), *_session(leader)]
    # Parents come first, so a child that is reaped meanwhile is not counted twice.
    for pid in dict.fromkeys(family):
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            memory += process.memory_info().rss
    return seconds, memory


def _session(leader: int) -> Iterator[int]:
    if sys.platform != "win32":
        for pid in psutil.pids():
            with suppress(OSError):
                if os.getsid(pid) == leader:
                    yield pid


def kill_all(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
