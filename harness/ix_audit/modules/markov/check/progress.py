"""Showing on a terminal's stderr what a long check is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ix_audit.reference import Progress

Stage = Callable[[str], Progress]
"""Announces a stage of the work, and returns where to report how far it is."""


def silent(_: str) -> Progress:
    return None


@contextmanager
def stages() -> Iterator[Stage]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}"), progress.BarColumn()
    with progress.Progress(
        *columns, progress.TimeElapsedColumn(), console=Console(stderr=True), transient=True
    ) as display:

        def stage(description: str) -> Progress:
            for finished in display.task_ids:
                display.remove_task(finished)
            task = display.add_task(description, total=None)
            return lambda done, total: display.update(task, completed=done, total=total)

        yield stage
