"""Showing on a terminal's stderr what a long command is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Stage = Callable[[str], Callable[..., None] | None]
"""Announces a stage of the work. On a terminal it returns a function of the work done, the total
and, if that has changed, the description."""


def silent(_: str) -> None:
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

        def stage(description: str) -> Callable[..., None]:
            for finished in display.task_ids:
                display.remove_task(finished)
            task = display.add_task(description, total=None)
            return lambda done, total, description=None: display.update(
                task, completed=done, total=total, description=description
            )

        yield stage
