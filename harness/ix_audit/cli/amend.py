"""`ix-audit amend`."""

import click

from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import amend
from ix_audit.cli._audit_options import catalog_option


@click.command()
@click.argument("name", metavar="ID")
@click.option("--reason", required=True, help="Why it changed. Every later report shows this.")
@catalog_option
def command(name: str, reason: str, catalog: Catalog) -> None:
    """Record why one prediction was edited or withdrawn."""
    amend(catalog, name, reason)
    click.echo(f"Amended {name}.")
