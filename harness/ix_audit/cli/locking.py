"""The commands that change the lock of the predictions."""

import click

from ix_audit.catalog import lock
from ix_audit.catalog.load import Catalog
from ix_audit.cli._context import catalog_option


@click.command()
@click.argument("name", metavar="ID")
@catalog_option
def register(name: str, catalog: Catalog) -> None:
    """Lock one new prediction before it is run."""
    lock.register(catalog, name)
    click.echo(f"Registered {name}.")


@click.command()
@click.argument("name", metavar="ID")
@click.option("--reason", required=True, help="Why it changed. Every later report shows this.")
@catalog_option
def amend(name: str, reason: str, catalog: Catalog) -> None:
    """Record why one prediction was edited or withdrawn."""
    lock.amend(catalog, name, reason)
    click.echo(f"Amended {name}.")
