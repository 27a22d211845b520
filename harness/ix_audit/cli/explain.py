"""`ix-audit explain`."""

import difflib
from pathlib import Path

import click

from ix_audit.audit.context import Context
from ix_audit.audit.run import run_audit
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.scope import operation_of, scope
from ix_audit.cli._context import catalog_option, checkout_option, open_context, with_own_claims
from ix_audit.cli.options import subject_options
from ix_audit.errors import InputError
from ix_audit.report.pages import render_entries, render_tool
from ix_audit.report.tools import introduction, is_audited


@click.command()
@click.argument("name", metavar="ID")
@subject_options
@checkout_option
@catalog_option
def command(
    name: str, subject: tuple[str, ...], timeout: float, ix_folder: Path | None, catalog: Catalog
) -> None:
    """Show one MCP tool, finding, claim, prediction or experiment in full, checking it afresh.

    A tool is named as in ix_markov, and an experiment as in experiment-3. With --ix, IX's own
    sentences are quoted.
    """
    with open_context(subject, timeout, ix_folder, quote=True) as context:
        catalog = with_own_claims(catalog, context)
        explain = _tool if name in scope().tools else _entry
        click.echo(explain(name, catalog, context), nl=False)


def _tool(name: str, catalog: Catalog, context: Context) -> str:
    op = operation_of(name)
    catalog = catalog.narrowed_to(name, op)
    ids = [finding.id for finding in catalog.findings.values() if name in finding.all_tools]
    if is_audited(name):
        ids.append(f"suite-{op}")
    if not ids:
        return f"# {name}\n\n{introduction(name)}\n"
    return render_tool(run_audit(catalog, context, ids), name)


def _entry(name: str, catalog: Catalog, context: Context) -> str:
    holder = catalog.narrowed_to(name)
    if name not in _ids(holder):
        raise InputError(f"there is no id {name!r}; {_hint(name, catalog)}")
    audit = run_audit(holder, context, [name])
    if name in audit.retired:
        return f"{name} is retired: this checkout no longer makes the statement.\n"
    return render_entries(audit, name)


def _ids(catalog: Catalog) -> list[str]:
    roots = {finding.part_of for finding in catalog.findings.values() if finding.part_of}
    ids = [*sorted(roots), *catalog.findings, *catalog.claims]
    for experiment in catalog.experiments:
        ids += [experiment.name, *(prediction.id for prediction in experiment.predictions)]
    return ids


def _hint(name: str, catalog: Catalog) -> str:
    known = [*scope().tools, *_ids(catalog)]
    similar = [each for each in known if name in each][:5] or difflib.get_close_matches(name, known)
    return f"did you mean {', '.join(similar)}?" if similar else "verdicts.txt lists them all."
