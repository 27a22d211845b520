"""Showing on a terminal's stderr how far a search is."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ix_audit.search.campaign import Campaign


@contextmanager
def progress_of(campaign: Campaign) -> Iterator[Callable[[], None]]:
    """Gives the function that brings the display up to date."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console

    plan, results = campaign.plan, campaign.results
    columns = progress.BarColumn(20), progress.TextColumn("{task.description}")
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as display:
        task = display.add_task("starting", total=plan.count or plan.seconds)

        def update() -> None:
            calls, found = results.verdicts.total(), results.best.values()
            new = sum(not witness.group.finding for witness in found)
            shrunk = sum(witness.is_shrunk for witness in found)
            text = (
                f"{calls:,} calls, {calls / campaign.elapsed:,.0f} a second; "
                f"{len(found)} found, {new} new, {shrunk} shrunk"
            )
            done = calls if plan.count else campaign.elapsed
            display.update(task, completed=done, description=text)

        yield update
