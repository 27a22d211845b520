"""`ix-audit gate`."""

import os
from pathlib import Path

import click

from ix_audit.audit.run import run_checks
from ix_audit.catalog.load import Catalog
from ix_audit.cli._audit_options import FOLDER
from ix_audit.cli._context import open_context, with_own_claims
from ix_audit.errors import InputError
from ix_audit.gate import folder
from ix_audit.gate.baseline import read_baseline
from ix_audit.gate.comparison import compare
from ix_audit.report.changes import (
    annotations_of,
    change_lines,
    conclusion,
    workflow_commands,
    write_job_summary,
)
from ix_audit.subjects.options import subject_options


@click.command()
@subject_options
@click.option(
    "--ix", "ix_folder", type=FOLDER, default=".", help="The checkout, or a folder in it."
)
@click.option(
    "--accept", is_flag=True, help="Make this run the baseline, and retire edited statements."
)
@click.option(
    "--annotations/--no-annotations",
    "annotate",
    default=lambda: os.environ.get("GITHUB_ACTIONS") == "true",
    help="Print GitHub annotations.  [default: in a GitHub workflow]",
)
def command(
    subject: tuple[str, ...], timeout: float, ix_folder: Path, accept: bool, annotate: bool
) -> None:
    """Compare a checkout of IX with its baseline, and print what changed.

    Exits with 1 if a change needs action. `ix-audit init` makes the first baseline.
    """
    with open_context(subject, timeout, folder.find_checkout(ix_folder)) as context:
        assert context.checkout
        path = folder.baseline_file(context.checkout)
        if not path.is_file():
            raise InputError(f"{path} is missing: restore it, or run `ix-audit init` again")
        before, catalog = read_baseline(path), with_own_claims(Catalog(), context)
        if accept:
            folder.retire_edited_statements(context, catalog)
        audit = run_checks(catalog, context)
        comparison = compare(before, audit, context, catalog)
        if accept:
            folder.accept(comparison.accepted, context)

    headline = conclusion(comparison.changes)
    if accept:
        headline = f"Accepted. Commit {path.parent}."
    elif comparison.fails:
        headline += " If they are meant, run the same command with --accept."
    if annotate:
        for annotation in workflow_commands(annotations_of(comparison.changes)):
            click.echo(annotation)
    for line in (*change_lines(comparison.changes), headline):
        click.echo(line)
    write_job_summary(headline, comparison.changes)
    if comparison.fails and not accept:
        raise SystemExit(1)
