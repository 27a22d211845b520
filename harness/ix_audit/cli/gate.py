"""`ix-audit gate`."""

import os
from contextlib import ExitStack
from pathlib import Path

import click

from ix_audit.audit.context import Context
from ix_audit.audit.hang_limit import HangLimit
from ix_audit.audit.run import run_checks
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import open_context
from ix_audit.cli.options import FOLDER, subject_options
from ix_audit.decisions import Decision, Seen
from ix_audit.errors import InputError
from ix_audit.gate import folder
from ix_audit.gate.change import Change, Event
from ix_audit.gate.comparison import (
    compare,
    let_through,
    one_by_one,
    tasks_for,
    without_consequences,
)
from ix_audit.gate.expectations import Expectations
from ix_audit.gate.inventory import novelties
from ix_audit.gate.programs import require_a_program
from ix_audit.gate.workers import Programs, in_parallel
from ix_audit.operations import OPERATIONS
from ix_audit.processes import available_cores
from ix_audit.report.changes import (
    annotations_of,
    change_lines,
    conclusion,
    next_steps,
    workflow_commands,
    write_job_summary,
)
from ix_audit.subjects import expanded, open_subject
from ix_audit.text import counted, listed

MOST_JOBS = 4


@click.command()
@subject_options
@click.option(
    "--ix", "ix_folder", type=FOLDER, default=".", help="The checkout, or a folder in it."
)
@click.option(
    "--against",
    multiple=True,
    metavar="SUBJECT",
    help="The base build, in the forms of --subject. Without it, IX at the pin is the base.",
)
@click.option("--only", multiple=True, metavar="MODULE", help="Gate this module alone.")
@click.option(
    "--accept", is_flag=True, help="Accept the fixes and the edited statements, but no regression."
)
@click.option(
    "--allow",
    multiple=True,
    metavar="NAME",
    help="Let the calls fail that this run shows for an operation, a finding or a claim.",
)
@click.option("--reason", default="", help="Why --allow lets them fail.")
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=lambda: min(available_cores(), MOST_JOBS),
    help=f"How many processes put calls.  [default: the cores, up to {MOST_JOBS}]",
)
@click.option(
    "--annotations/--no-annotations",
    "annotate",
    default=lambda: os.environ.get("GITHUB_ACTIONS") == "true",
    help="Print GitHub annotations.  [default: in a GitHub workflow]",
)
def command(
    subject: tuple[str, ...],
    timeout: float,
    ix_folder: Path,
    against: tuple[str, ...],
    only: tuple[str, ...],
    accept: bool,
    allow: tuple[str, ...],
    reason: str,
    jobs: int,
    annotate: bool,
) -> None:
    """Find what a checkout of IX has made worse or better.

    Exits with 1 if a change needs action. Run `ix-audit init` on the checkout first.
    """
    if bool(allow) != bool(reason.strip()):
        raise InputError("--allow and --reason go together")
    if against and expanded(against) == expanded(subject):
        raise InputError("--against names the subject itself, which would excuse every bug")
    with open_context(subject, timeout, folder.find_checkout(ix_folder), modules=only) as context:
        checkout = context.checkout
        assert checkout
        require_a_program(context)
        catalog = Catalog(added=checkout.own_folder, modules=only or None)
        expected = folder.expectations_of(checkout, catalog)
        taken = folder.retire_edited_statements(context, catalog) if accept else []
        changes = _changes(context, catalog, expected, Programs(subject, against, timeout), jobs)
        new = list(novelties(context, expected.seen))

    allowed = folder.allowances(changes, allow, reason.strip())
    changes = without_consequences(let_through(changes, dict.fromkeys(allow, reason.strip())))
    written = []
    if accept:
        changes += [Change(Event.RETIRED, "claim", each.name) for each in taken]
        taken += folder.acceptances(changes, catalog)
        taken += [Seen(each.holder, tuple(each.names)) for each in new]
        written = folder.replace_old_baseline(checkout)
    decided: list[Decision] = [*taken, *allowed]
    written += folder.save(decided, checkout)
    changes += [each.change for each in new] + _left_out(only)

    remaining = [each for each in changes if not (accept and each.event.level == "warning")]
    ending = [conclusion(remaining), *next_steps(remaining)]
    if written:
        ending.insert(
            0, f"Wrote {counted(len(written), 'decision')}. Commit {checkout.own_folder}."
        )
    if annotate:
        for annotation in workflow_commands(annotations_of(remaining)):
            click.echo(annotation)
    for line in (*change_lines(changes), *ending):
        click.echo(line)
    write_job_summary(" ".join(ending), changes)
    if any(change.fails for change in remaining):
        raise SystemExit(1)


def _changes(
    context: Context, catalog: Catalog, expected: Expectations, programs: Programs, jobs: int
) -> list[Change]:
    """The claims and findings are checked here while the workers put the suite."""
    with ExitStack() as stack:
        base = None
        if programs.base:
            base = HangLimit(stack.enter_context(open_subject(programs.base, programs.timeout)))
        tasks = tasks_for(context, catalog, expected, base=base)
        if jobs > 1 and len(tasks) > 1:
            awaited = stack.enter_context(in_parallel(tasks, programs, jobs))
            for op, result in awaited.items():
                context.suite.awaited[op] = lambda result=result: result().marks  # type: ignore[misc]
        else:
            awaited = one_by_one(tasks, context, base)
        return compare(expected, run_checks(catalog, context), context, catalog, awaited, base)


def _left_out(only: tuple[str, ...]) -> list[Change]:
    others = [name for name in OPERATIONS.module_names if only and name not in only]
    says = "--only left them out, so nothing was checked there."
    return [Change(Event.LEFT_OUT, "module", listed(others), details=(says,))] if others else []
