"""`ix-audit signatures`."""

from pathlib import Path

import click

from ix_audit import bundled
from ix_audit.errors import InputError
from ix_audit.kit.modules import save_signatures
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("names", metavar="MODULE...", nargs=-1, required=True)
def command(folder: Path, names: tuple[str, ...]) -> None:
    """In a clone of ix-audit, store the signatures that a module's specifications call.

    DIR is a checkout of IX at the pin. Run this after adding a specification or changing its Rust.
    """
    bundled.require_editable(bundled.PREDICTIONS)
    if unknown := set(names) - set(OPERATIONS.module_names):
        raise InputError(f"there is no module {min(unknown)}")
    for name in names:
        click.echo(f"Wrote {save_signatures(OPERATIONS.module(name), Checkout(folder))}")
