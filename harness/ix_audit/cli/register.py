"""`ix-audit register`."""

import click

from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import register
from ix_audit.cli._audit_options import catalog_option


@click.command()
@click.argument("name", metavar="ID")
@catalog_option
def command(name: str, catalog: Catalog) -> None:
    """Lock one new prediction before it is run."""
    register(catalog, name)
    click.echo(f"Registered {name}.")
