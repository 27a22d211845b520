"""`ix-audit search`."""

import difflib
import math
import signal
import sys
from pathlib import Path

import click

from ix_audit.calls import encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli import INTERRUPTED
from ix_audit.cli.options import own_specifications_option, subject_options
from ix_audit.errors import InputError, SubjectError
from ix_audit.operations import OPERATIONS
from ix_audit.processes import available_cores
from ix_audit.progress import stages
from ix_audit.search import report, saving
from ix_audit.search.campaign import Campaign, SearchPlan
from ix_audit.search.sampler import searchable
from ix_audit.text import one_line

DEFAULT_SECONDS = 60.0
MAX_JOBS = 60  # Windows waits on at most 63 handles.


@click.command()
@subject_options
@own_specifications_option
@click.option(
    "--op",
    "operations",
    multiple=True,
    metavar="OP",
    help="Search only this operation, or those of this module; may be repeated.",
)
@click.option("--seed", default=0, show_default=True, help="Each seed gives other calls.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0, min_open=True),
    help=f"How long to search, shrinking included.  [default: {DEFAULT_SECONDS:g}]",
)
@click.option(
    "--count",
    type=click.IntRange(min=1),
    help="Generate this many calls instead; the output is then the same on every run.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every counterexample.")
@click.option(
    "--save",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="A predictions folder to add the new counterexamples to.",
)
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), help="Processes.  [default: all cores]")
def command(
    subject: tuple[str, ...],
    timeout: float,
    operations: tuple[str, ...],
    seed: int,
    seconds: float | None,
    count: int | None,
    as_json: bool,
    folder: Path | None,
    jobs: int | None,
) -> None:
    """Look for divergences on generated calls, and shrink each to a small witness."""
    if seconds and count:
        raise InputError("give --seconds or --count, not both")
    if seconds and math.isnan(seconds):
        raise InputError("--seconds is not a number")
    if folder:
        saving.prepare(folder)
    seconds = None if count else seconds or DEFAULT_SECONDS
    jobs = jobs or min(available_cores(), MAX_JOBS)
    plan = SearchPlan(subject, timeout, _named(operations), seed, seconds, count, jobs)
    catalog = Catalog().narrowed_to(*plan.operations) if plan.operations else Catalog()
    campaign = Campaign(plan, catalog.findings)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: setattr(campaign, "is_interrupted", True))
    with stages() as stage:
        show = stage("starting")
        campaign.run(lambda: show(*report.progress(campaign)) if show else None)

    results = campaign.results
    if campaign.greeting and campaign.greeting.operations:
        try:
            _print(campaign, as_json)
        finally:  # Also when the reader has gone, as it has after Ctrl-C in a pipeline.
            if folder:
                saved = saving.save(folder, campaign.witnesses(), campaign.greeting.name, seed)
                click.echo(
                    one_line(f"Saved in {folder}: {', '.join(saved) or 'nothing'}"), err=True
                )
    if campaign.is_interrupted:
        raise SystemExit(INTERRUPTED)
    if campaign.failure:
        raise campaign.failure
    if any(breakdown.is_certain for breakdown in results.breakdowns):
        raise SubjectError("the subject broke on a generated call, which the output shows")
    if results.verdicts.total() == results.count("unsupported"):
        raise SubjectError("nothing ran: the subject answered no call")


def _named(names: tuple[str, ...]) -> tuple[str, ...]:
    named: list[str] = []
    for name in names:
        is_module = name in OPERATIONS.module_names
        wanted = OPERATIONS.module(name).operations if is_module else [name]
        if not (found := [op for op in wanted if op in OPERATIONS and OPERATIONS[op].generator]):
            similar = difflib.get_close_matches(name, searchable(), cutoff=0.4)
            hint = f"; did you mean {', '.join(similar)}?" if similar else "."
            raise InputError(f"--op {name!r} is no operation or module that can be searched{hint}")
        named += found
    return tuple(named)


def _print(campaign: Campaign, as_json: bool) -> None:
    if as_json:
        sys.stdout.buffer.write(encode_line(report.as_json(campaign)))
        sys.stdout.buffer.flush()
    else:
        click.echo("\n".join(map(one_line, report.as_text(campaign))))
