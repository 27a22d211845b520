"""`ix-audit explain`."""

import difflib
from pathlib import Path

import click

from ix_audit.audit.run import run_audit
from ix_audit.catalog.load import Catalog
from ix_audit.cli._audit_options import catalog_option, checkout_option
from ix_audit.cli._context import open_context, with_own_claims
from ix_audit.errors import InputError
from ix_audit.report.pages import render_entries
from ix_audit.subjects.options import subject_options


@click.command()
@click.argument("name", metavar="ID")
@subject_options
@checkout_option
@catalog_option
def command(
    name: str, subject: tuple[str, ...], timeout: float, ix_folder: Path | None, catalog: Catalog
) -> None:
    """Run one finding, claim, prediction or experiment and show it in full.

    An experiment is named as in experiment-3. With --ix, IX's own sentences are quoted.
    """
    with open_context(subject, timeout, ix_folder, quote=True) as context:
        catalog = with_own_claims(catalog, context)
        _require_known(name, catalog)
        audit = run_audit(catalog, context, [name])
    if name in audit.retired:
        click.echo(f"{name} is retired: this checkout no longer makes the statement.")
    else:
        click.echo(render_entries(audit, name), nl=False)


def _require_known(name: str, catalog: Catalog) -> None:
    entries = [*catalog.findings, *catalog.claims]
    for experiment in catalog.experiments:
        entries += [experiment.name, *(prediction.id for prediction in experiment.predictions)]
    if name not in entries:
        similar = [entry for entry in entries if name in entry][:5]
        similar = similar or difflib.get_close_matches(name, entries)
        hint = f"did you mean {', '.join(similar)}?" if similar else "verdicts.txt lists them all."
        raise InputError(f"there is no id {name!r}; {hint}")
